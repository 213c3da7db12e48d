"""Why a command changed nothing."""

from enum import Enum

from oxs.text import N_, _


class Refusal(Enum):
    """The names cross the network, and in protocol 1 the English sentences do. Neither may change."""

    TOO_LATE = N_("The game has moved on.")
    YOU_LEFT = N_("You have left this game.")
    OPPONENT_LEFT = N_("{name} has left.")
    OPPONENT_HAS_TIME = N_("Your opponent still has time.")
    NO_MATCH = N_("No match is in play.")
    MATCH_BEGUN = N_("The match has begun.")
    PAUSED = N_("The game is paused.")
    HOST_CHOOSES = N_("Only the host can change the game.")
    OPPONENT_TOO_OLD = N_("{name} needs a newer version of OXS for that.")
    AUTHORITY_TOO_OLD = N_("The room needs a newer version of OXS for that.")

    NOT_NOW = N_("That cannot be done now.")
    NOT_YOUR_TURN = N_("It is not your turn.")
    ROUND_OVER = N_("The round is over.")
    ROUND_IN_PLAY = N_("The round is still in play.")

    OFF_THE_BOARD = N_("That cell is not on the board.")
    CELL_TAKEN = N_("That cell is taken.")
    BOARD_WON = N_("That board is already won.")
    SENT_ELSEWHERE = N_("The last move sent you to another board.")

    SECRET_LOCKED = N_("Your secret is locked in.")
    NOT_3_DIGITS = N_("Enter 3 digits.")
    NOT_4_DIGITS = N_("Enter 4 digits.")
    NOT_DIGITS = N_("Use only the digits 0 to 9.")
    REPEATED_DIGIT = N_("Use each digit only once.")
    SCORE_OVER_3 = N_("Bulls and cows cannot add up to more than 3.")
    SCORE_OVER_4 = N_("Bulls and cows cannot add up to more than 4.")
    COW_WITH_2_BULLS = N_("With 2 bulls, the last digit cannot be a cow.")
    COW_WITH_3_BULLS = N_("With 3 bulls, the last digit cannot be a cow.")

    def words(self, opponent: str = "") -> str:
        return _(self.value, name=opponent)
