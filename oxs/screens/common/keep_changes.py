"""What Back asks of changes that have not been applied."""

from oxs.screens.common.page import answers, dialog
from oxs.screens.common.widgets import explanation
from oxs.screens.screen import Back, Context, Overlay
from oxs.text import _
from oxs.ui.controls import Look, button
from oxs.ui.widget import Effects, Widget


class KeepChanges(Overlay):
    keep: Effects
    discard: Effects

    def view(self, ctx: Context) -> Widget:
        choices = answers(
            button(_("Cancel"), Back(), key="cancel"),
            button(_("Discard"), Back(self.discard), look=Look.DANGER, key="discard"),
            # Translators: a verb: to keep the changes to the settings.
            button(_("Keep"), Back(self.keep), look=Look.PRIMARY, key="keep", autofocus=True),
        )
        detail = explanation(_("They have not been applied yet."))
        return dialog(_("Keep your changes?"), detail, choices, width=600)
