// Text laid over a frame.
#pragma once

#include "base/vec2.h"
#include "render/colour.h"

typedef enum TextSize {
    TEXT_SMALL,
    TEXT_BODY,
    TEXT_TITLE,
    TEXT_SIZE_COUNT,
} TextSize;

/// Text on the screen. Its size follows the frame's.
typedef struct Label {
    const char *text; ///< UTF-8. '\n' starts a new line.
    TextSize size;
    Vec2 anchor;   ///< (0, 0) is the top left, (0.5, 0.5) the centre, (0.5, 1) the bottom centre.
    Vec2 offset;   ///< From there, in lines of this text.
    Colour colour; ///< Its alpha fades the panel too.
    bool has_panel;
} Label;
