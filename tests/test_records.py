from dataclasses import field, replace

from oxs.records import Record
from oxs.rules.bulls.messages import SetSecret
from oxs.table.messages import Pause, Ready, Resume


class Draft(Record):
    words: str
    saved_at: int = field(default=0, compare=False)


def test_records_of_one_kind_with_equal_fields_are_one_value():
    assert {Ready(), Ready(True), replace(Ready(False), ready=True)} == {Ready()}
    assert Ready(True) != Ready(False)


def test_records_of_two_kinds_differ_though_neither_has_a_field():
    assert len({Pause(), Resume(), Pause()}) == 2


def test_a_field_can_be_left_out_of_comparisons():
    assert {Draft("hello", 1), Draft("hello", 2)} == {Draft("hello")}


def test_a_secret_is_left_out_of_what_a_log_would_show():
    assert "427" not in repr(SetSecret("427"))
    assert repr(Ready(False)) == "Ready(ready=False)"
