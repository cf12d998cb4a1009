"""For each background rule, a script for `scenes.Scene` whose story calls for it."""

# A script reads best on one line.
# ruff: noqa: E501

from newsroom.assignments.background import rules
from shape_scenes import CAPTIVE, each_day

FIGHT = "5:9 raid; 5:11 shoot Rook Bo"
GRAVES = "1 here Bo Cy; 2 die Ada; 3 die Em; " + each_day(range(400, 406, 2), "visit Bo Ada") + "; " + each_day(range(407, 413, 2), "visit Cy Em")  # fmt: skip

EVENTS = {
    "lost_in_the_fall": "5:9 raid; 5:10 down Rook Bo; 5:10 maim Bo; 5:11 down Ada Rook; 5:13 capture Bo Rook; 52 recruit Di Rook; 60 rebuff Rook Bo",
    "carried_off_the_field": "2 snap Cy; 4 snap Cy; 9:9 raid; 9:10 down Rook Ada; 9:11 rescue Bo Ada; 9:13 capture Bo Rook; 12 recruit Di Rook; 20 rebuff Rook Ada",
    "wound_turns_bad": "5:9 raid; 5:11 shoot Ada Bo; 5:11 kill Ada Rook; 6:20 ill Bo infection",
    "down_again": "2:9 mad timber_wolf; 2:10 down Wolf Ada; 5:9 raid; 5:11 shoot Bo Rook; 5:11 down Rook Ada; 5:12 rescue Bo Ada",
    "settled_the_score": "5:9 raid; 5:11 down Rook Ada; 5:11 kill Bo Rook; 5:12 rescue Bo Ada; 5:13 rout",
    "raid_upon_raid": "2:9 raid; 5:9 raid; 5:11 shoot Rook Ada; 5:11 kill Bo Sly; 5:13 rout",
    "earful": "2 snap Cy; 5:9 snap Cy insulting_spree; 5:10 insult Cy Di; 5:11 insult Cy Bo; 9 snap Cy; 10 starve Cy",
    "insult_too_far": "2 be Ada; 5:9 insult Cy Bo; 5:9 fight Bo Cy; 9 burn Bo; 12 title Bo",
    "spoiling_for_a_fight": "2 snap Cy; 5:9 insult Cy Di; 5:10 insult Cy Ada; 5:11 insult Cy Em; 5:13 fight Bo Cy; 6 snap Cy",
    "mended": "5:9 raid; 5:11 down Rook Ada; 8 healed Ada",
    "what_it_was_for": "5:9 land Ada; 5:9 land Bo; 5:11 kill Ada Rook; 5:11 kill Bo Sly; 5:13 work_site",
    "made_it_up": "5 fight Cy Bo; 9 talk Bo Cy",
    "still_at_it": "5 refuse Cy Di; 25 insult Cy Di; 27 insult Cy Di",
    "rude_to_others": "1 maim Di; " + each_day(range(2, 9), "insult Cy Di") + "; 9 insult Cy Ada; 10 insult Cy Ada; 11 insult Cy Bo",
    "rude_from_others": each_day(range(2, 9), "insult Cy Di") + "; 3 insult Ada Di; 4 insult Ada Di; 5 insult Bo Di",
    "good_listener": "2 talk Cy Di; 4 talk Cy Di; 6 rebuff Cy Di",
    "spoken_for": "2 lovers Bo Di; 60 rebuff Cy Di; 61 rebuff Cy Ada",
    "quarrelling_couple": "5 wed Cy Di; 9 insult Cy Di; 11 insult Cy Di; 14 insult Cy Di",
    "took_turns": "5:9 raid; 5:11 down Ada Rook; 5:13 capture Bo Rook; 7 woo Di Rook; 8 woo Bo Rook; 9 woo Di Rook; 12 recruit Di Rook",
    "about_turn": "5:9 raid; 5:11 down Ada Rook; 5:13 capture Bo Rook; 12 recruit Ada Rook",
    "held_out": CAPTIVE,
    "carried_by_the_culprit": "2 fight Cy Bo; 2 hit Cy Bo; 2 hit Cy Bo; 9 rescue Cy Bo; 15 fight Bo Cy",
    "pulled_from_the_wreck": "2:9 pod Di; 2:11 rescue Ada Di; 3 leave Di; 4 capture Bo Di; 9 enlist Bo Di",
    "came_with_a_quest": "5:9 join Vex; 5:9 deserter; 5:10 raid; 5:12 shoot Vex Bo",
    "ill_on_arrival": CAPTIVE + "; 13 ill Rook",
    "earns_keep_at_the_bench": CAPTIVE + "; 20 research Rook smithing",
    "earns_keep_in_a_fight": "2 capture Bo Rook; 5:9 jailbreak Rook; 5:10 down Ada Rook; 12 recruit Di Rook; 20:9 raid; 20:10 kill Rook Sly; 20:10 kill Rook Tam",
    "earns_keep_in_the_barn": CAPTIVE + "; 14 tame Rook alpaca; 16 tame Rook monkey",
    "turned_recruiter": CAPTIVE + "; 14 capture Bo Sly; 16 plead Rook Sly",
    "bad_with_horses": CAPTIVE + "; 14 coax Rook Horse; 15 coax Rook Horse; 16 coax Rook Horse",
    "at_home_already": CAPTIVE + "; 14 naked Rook; 16 naked Rook",
    "ill_again": "2 ill Cy flu; 30 ill Bo; 30 ill Cy",
    "home_again": "5:9 raid; 5:11 down Rook Ada; 5:12 snatch Rook Ada; 9 ransom Ada; 12 here Bo",
    "only_just_joined": "2 here Bo; 2 join Vex; 20:9 raid; 20:10 kill Rook Vex; 20:11 kill Rook Ada",
    "grave_tended": "1 here Bo Cy; 2:9 raid; 2:10 kill Rook Ada; 2:12 kill Rook Em; 30 visit Bo Ada; 31 visit Cy Ada",
    "under_siege_to_the_end": each_day(range(2, 12, 2), "raid") + "; 13:9 die Ada; 13:15 die Bo",
    "help_cut_short": "1 here Bo; 5:9 raid; 5:10 kill Rook Ada; 5:11 allies; 5:14 allies_run",
    "short_of_an_organ": "5:9 raid; 5:11 down Ada Rook; 5:13 capture Bo Rook; 8 operate Di Rook; 8 excise Rook; 12 recruit Cy Rook; 20 lovers Rook Di",
    "who_lies_there": GRAVES,
    "set_in_stone": "5:9 raid; 5:11 down Ada Rook; 5:13 capture Bo Rook; 12 recruit Di Rook; 13 carve Di",
    "old_enemies": "1:9 raid; 3:9 raid; 9:9 storm_in Ada; 9:10 kill Ada Rook; 9:10 kill Bo Sly; 9:11 rout",
    "the_log_says": "5:9 fight Cy Di; 5:9 hit Cy Di; 5:9 maim Di Cy",
    "spare_part": "5:9 raid; 5:11 shoot Rook Ada; 5:11 maim Ada; 5:12 fit Ada",
    "killer_at_the_grave": "1 here Cy; 5:9 raid; 5:10 kill Bo Ada; 6 bury Cy Ada; 9 visit Bo Ada",
    "faithful_to_the_grave": "1 tie Bo Ada spouse; 5 die Ada; 8 grieve Bo Ada; 9 visit Bo Ada; 12 visit Bo Ada",
    "new_limb": "2:9 raid; 2:11 down Ada Rook; 2:13 capture Bo Rook; 8 operate Di Rook; 8 fit Rook; 12 recruit Cy Rook; 20 lovers Rook Di",
    "the_father": "1 tie Kit Bo parent; 5 birth Ada Kit",
    "cause_in_the_log": "1 here Di; 1 tie Ada Bo spouse; 5:9 raid; 5:10 die Ada; 5:11 perish Cy; 5:14 die Bo",
    "last_blow_in_the_log": "1 here Bo; 5:9 raid; 5:10 perish Ada Rook",
    "piece_by_piece": "2 disfigure Ada; 20:9 raid; 20:11 shoot Rook Ada; 20:11 maim Ada",
    "floored": "2:9 fight Bo Cy; 2:9 down Bo Cy; 9:9 fight Ada Cy; 9:9 down Ada Cy; 15 fight Di Cy",
    "with_child": "2 expect Ada; 5:9 raid; 5:11 shoot Bo Ada",
    "taken_before": "2:9 raid; 2:10 snatch Rook Ada; 20:9 raid; 20:10 kidnap Sly Ada",
    "came_as_a_raider": "5:9 raid; 5:10 shoot Rook Bo; 5:11 down Ada Rook; 5:13 capture Bo Rook; 12 recruit Di Rook",
    "stripped_first": "5:9 raid; 5:11 down Ada Rook; 5:12 strip Cy Rook; 5:13 capture Bo Rook; 12 recruit Di Rook",
    "luckier_than_some": "5:9 raid; 5:10 kill Bo Sly; 5:10 kill Bo Tam; 5:11 down Ada Rook; 5:13 capture Bo Rook; 12 recruit Di Rook",
    "stir_crazy": "2 capture Bo Rook; 5:9 jailbreak Rook; 5:10 down Ada Rook; 12 recruit Di Rook",
    "answered": "5:9 raid; 5:10 down Rook Di; 5:11 kill Ada Rook; 5:12 rescue Cy Di; 12 rebuff Cy Di",
    "driven_off": "5:9 raid; 5:10 down Rook Di; 5:11 rout; 5:13 rescue Cy Di; 12 rebuff Cy Di",
    "up_again": "2 snap Cy; 4 snap Cy; 5:9 starve Cy; 5:14 walking Cy",
    "what_the_colony_gets": "1 be Vex good_at_cooking; 1 be Ada poor_at_mining; 1 be Bo poor_at_plants; 5 join Vex",
    "well_armed": "9:9 storm_in Ada; 9:10 shoot Ada Rook; 9:10 club Bo Sly; 9:10 kill Ada Rook; 9:10 kill Bo Sly; 9:11 rout",
    "breaks_again": "2 snap Cy; 60:9 berserk Cy; 60:10 down Bo Cy",
    "grave_visited": "1 here Bo Cy; 2 die Ada; 3 visit Bo Ada; 4 visit Cy Ada; 5 visit Bo Ada",
    "blood_for_blood": "1 tie Ada Cy sibling; 5:9 raid; 5:10 bereave Rook Cy Ada; 5:11 down Bo Rook; 5:12 capture Bo Rook; 9:9 jailbreak Rook; 9:10 kill Ada Rook",
    "married_since": "2 wed Ada Bo; 60 birth Ada Kit",
    "older_child": "2 birth Ada Kit; 70 birth Ada",
    "grief_comes_late": "1 tie Bo Ada spouse; 2 die Ada; 20 grieve Bo Ada; 24 grieve Bo Ada",
    "found_out": "2 wed Ada Bo; 9 affair Ada Cy Bo; 12 dump Ada Bo",
    "too_good_to_last": "2 lovers Cy Di; 20 dump Cy Di; 21 snap Di",
    "round_two": "2 fight Bo Cy; 9 fight Cy Bo",
    "words_run_out": "2 preach Bo Cy; 5 fight Cy Bo",
    "tries_again": "2 rebuff Cy Di; 9 rebuff Cy Ada",
    "enter_romance": "5:9 raid; 5:11 down Ada Rook; 5:13 capture Bo Rook; 12 recruit Di Rook; 20 rebuff Ada Rook",
    "worse_to_come": "2 snap Cy; 4 snap Cy; 5 snap Cy; 7 starve Cy",
    "looking_up": "2 ill Cy flu; 9 burn Cy; 20 title Cy",
    "one_thing_after_another": "2 ill Cy flu; 9 burn Cy; 15 ill Cy",
    "kin_on_the_other_side": "1 tie Cy Rook sibling; 5:9 raid; 5:10 kill Rook Ada",
    "child_left_behind": "1 tie Kit Ada parent; 5:9 raid; 5:10 kidnap Rook Ada",
    "another_loss": "1 here Cy Di; 1 found Ada Bo; 2 die Bo plague; 12 die Ada",
}  # fmt: skip

# By the step that a rule on character hangs on: a story with that event, in which Cy plays A and Di plays B.
_PARTS = {
    "refused(A)": "5 rebuff Cy Di",
    "refused(A,B)": "5 rebuff Cy Di",
    "refused(B,A)": "5 rebuff Di Cy",
    "paired(A=B)": "5 lovers Cy Di",
    "paired(A=_)": "5 lovers Cy Di",
    "wedding|engagement(A=_)": "5 wed Cy Di",
    "breakup(_,A)[directed]": "5 dump Di Cy",
    "fight(A)[directed]": "5 fight Cy Di",
    "fight(A=_)": "5 fight Cy Di",
    "fight(B,A)[directed]": "5 fight Di Cy",
    "fight(_,A)[directed]": "5 fight Di Cy",
    "rude(A)": each_day(range(2, 9), "insult Cy Di"),
    "rude(A,B)": each_day(range(2, 9), "insult Cy Di"),
    "insult(A)": each_day(range(2, 9), "insult Cy Di"),
    "rude(B,A)": each_day(range(2, 9), "insult Di Cy"),
    "mental_break(A)[!cause]": "5 snap Cy",
    "mental_break(A)[straw=pain]": "5 snap Cy daze minor_pain",
    "mental_break(A)[thing=food]": "5 snap Cy food_binge",
    "mental_break(A)[thing=fire]": "5 snap Cy fire_starting_spree",
    "naked(A)": "5 naked Cy; 6 naked Cy",
    "drunk(A)": "5 drunk Cy; 6 drunk Cy",
    "drunk|addiction|overdose(A)": "5 drunk Cy; 6 drunk Cy",
    "hurt(A)[friendly]": "5:9 raid; 5:11 shoot Cy Di",
    "felled(A)[by_us]": "5:9 raid; 5:11 kill Cy Rook; 5:11 kill Cy Sly",
    "death(w,A)[by_us]": "5:9 mad timber_wolf; 5:11 kill Cy Wolf",
    "downed(A)[!by_us]": "5:9 raid; 5:11 down Rook Cy",
    "downed(A,w)": "5:9 mad squirrel; 5:10 down Squirrel Cy",
    "illness(A)": "2 ill Cy flu; 9 ill Cy malaria; 15 ill Cy",
    "lost_part(A)": "5 maim Cy",
    "lost_part(A)[thing=nose|eye|ear|jaw]": "5 disfigure Cy",
    "research(A)": "; ".join(f"{day} research Cy project{day}" for day in range(2, 8)),
    "surgery|botched_surgery(A)": "5 botch Cy Di",
    "botched_surgery(A)": "5 botch Cy Di",
    "joined(A)": "2 here Di; 5 join Cy",
    "capture(_,A)": "5:9 snap Cy; 5:15 capture Di Cy",
    "made(A)": each_day(range(2, 8), "build Cy autodoor"),
    "rough_landing(A)": "5 crash Cy; 9 crash Cy",
    "taming(A)": "5 tame Cy thrumbo",
}


def scene_for(key, step_text):
    """`step_text` is the rule's `on`, as its file has it."""
    if key in EVENTS:
        return EVENTS[key]
    who = rules()[key].who
    kinds = {letter: wanted.split()[-1].split("|")[0] for letter, wanted in who.items()}
    a, b = (kinds.get(letter, "") for letter in "AB")
    people = f"1 be Cy {'was_a_clerk' if a.startswith('!') else a}; 1 be Di {b if b not in ('man', 'woman') else ''}"
    script = f"{people}; {_PARTS[step_text.removeprefix('*')]}"
    return script.replace("Cy", "Ada").replace("Di", "Bo") if b == "man" else script
