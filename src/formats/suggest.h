// "Did you mean": the known word that an unknown one most likely stands for, by meaning or by
// spelling. A far-fetched suggestion misleads, so there may be none.
#pragma once

#include "base/text.h"

/// Returns one of the `count` words of `known`, or NULL. Letter case does not matter.
const char *suggest_word(const char *typed, const char *const *known, int count);

/// The same among the words for what a room needs.
const char *suggest_need(const char *typed);

/// The same among the names of the buttons.
const char *suggest_button(const char *typed);

/// Words to end a message with, such as `; the nearest known one is "aim"`. They are empty if
/// `word` is NULL.
ShortText suggest_clause(const char *word);
