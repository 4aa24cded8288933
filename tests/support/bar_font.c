#include "support/bar_font.h"

#include <stdlib.h>

#include "support/scratch.h"

void bar_font_write(const char *path)
{
    TextBuffer text = {0};
    text_append(&text,
                "STARTFONT 2.1\nFONT bars\nSIZE 8 72 72\nFONTBOUNDINGBOX 8 8 0 0\n"
                "STARTPROPERTIES 5\nPIXEL_SIZE 8\nFONT_ASCENT 8\nFONT_DESCENT 0\n"
                "CHARSET_REGISTRY \"ISO10646\"\nCHARSET_ENCODING \"1\"\nENDPROPERTIES\nCHARS %d\n",
                BAR_FONT_GLYPHS);
    for (int i = 0; i < BAR_FONT_GLYPHS; i++) {
        const unsigned row = 0xff00U >> (bar_font_ink(i) / 2) & 0xff;
        text_append(&text,
                    "STARTCHAR g%d\nENCODING %d\nSWIDTH 1000 0\nDWIDTH 8 0\nBBX 8 2 0 0\nBITMAP\n"
                    "%02X\n%02X\nENDCHAR\n",
                    i, BAR_FONT_FIRST + i, row, row);
    }
    text_append(&text, "ENDFONT\n");
    scratch_write(path, text.items);
    free(text.items);
}
