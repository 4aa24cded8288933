// What a search can be made to do without, to learn whether a room needs it: a button, or an idea
// such as "mirrors". Each has a word, and one table in without.c gives the words their effects.
//
//     SolverRules rules = {0};
//     without_apply("mirrors", &rules, &level); // Then solve a game of `level`, by `rules`.
#pragma once

#include "solver/trial.h"

enum {
    WITHOUT_WORD_COUNT = BUTTON_COUNT + 5,
};

/// The buttons' names come first.
const char *without_word(int index);

/// Returns the index of `word`, in any letter case, or -1.
int without_find(const char *word);

/// Takes what the known `word` names out of `rules`, or out of `level`, which no game may be using.
/// A route that is found in a changed level need not win the real one.
void without_apply(const char *word, SolverRules *rules, Level *level);
