#include "audio/sound.h"

const SoundInfo SOUNDS[SOUND_COUNT] = {
    [SOUND_STEP] = {"step", 150, 4, 6, false},
    [SOUND_JUMP] = {"jump", 300, 3, 4, false},
    [SOUND_WALL_JUMP] = {"wall-jump", 300, 3, 4, false},
    [SOUND_LAND] = {"land", 300, 3, 6, false},
    [SOUND_DASH] = {"dash", 600, 3, 4, false},
    [SOUND_RECOIL] = {"recoil", 400, 2, 4, false},
    [SOUND_SHOT_NARROW] = {"shot-narrow", 800, 3, 4, false},
    [SOUND_SHOT] = {"shot", 800, 3, 4, false},
    [SOUND_SHOT_WIDE] = {"shot-wide", 800, 3, 4, false},
    [SOUND_GLANCE] = {"glance", 800, 4, 4, false},
    [SOUND_GLANCES] = {"glances", 1000, 3, 4, false},
    [SOUND_GLASS] = {"glass", 1000, 3, 4, false},
    [SOUND_AIM] = {"aim", 600, 1, 4, false},
    [SOUND_SPREAD] = {"spread", 150, SOUND_MAX_TAKES, 2, false},
    [SOUND_BREAK] = {"break", 700, 3, 5, false},
    [SOUND_BREAK_HARD] = {"break-hard", 800, 2, 5, false},
    [SOUND_CRYSTAL] = {"crystal", 1000, 3, 4, false},
    [SOUND_CHECKPOINT] = {"checkpoint", 1600, 1, 30, false},
    [SOUND_DEATH] = {"death", 1100, 2, 10, true},
    [SOUND_RESPAWN] = {"respawn", 800, 2, 10, true},
    [SOUND_WIN] = {"win", 2600, 1, 60, true},
    [SOUND_ALERT] = {"alert", 500, 2, 15, true},
    [SOUND_FIRE] = {"fire", 350, 3, 6, false},
    [SOUND_BULLET_HIT] = {"bullet-hit", 250, 3, 6, false},
    [SOUND_BULLET_WIPED] = {"bullet-wiped", 500, 3, 4, false},
    [SOUND_RICOCHET] = {"ricochet", 400, 3, 4, false},
    [SOUND_LAMP] = {"lamp", 1400, 3, 6, true},
    [SOUND_LAMP_SUNLIT] = {"lamp-sunlit", 1500, 3, 20, true},
    [SOUND_DOOR] = {"door", 1100, 2, 20, true},
    [SOUND_EMBER] = {"ember", 1900, 1, 10, false},
    [SOUND_STONE_LOOSE] = {"stone-loose", 700, 3, 12, false},
    [SOUND_ROCK_LOOSE] = {"rock-loose", 1100, 3, 12, false},
    [SOUND_CRAG_LOOSE] = {"crag-loose", 1800, 3, 20, true},
    [SOUND_STONE_LAND] = {"stone-land", 600, 3, 8, false},
    [SOUND_ROCK_LAND] = {"rock-land", 1200, 3, 10, false},
    [SOUND_CRAG_LAND] = {"crag-land", 2400, 3, 20, true},
    [SOUND_CRUSH] = {"crush", 800, 1, 10, false},
    [SOUND_DAZZLE] = {"dazzle", 500, 2, 6, false},
    [SOUND_BURN] = {"burn", 900, 1, 10, true},
    [SOUND_SWELL] = {"swell", 600, 4, 8, false},
    [SOUND_BURST] = {"burst", 1000, 4, 6, true},
    [SOUND_EYE_WAKE] = {"eye-wake", 1700, 3, 60, true},
    [SOUND_EYE_STARE] = {"eye-stare", 700, 3, 20, true},
    [SOUND_EYE_SCORCH] = {"eye-scorch", 1000, 2, 30, true},
    [SOUND_EYE_WOUND] = {"eye-wound", 2200, 2, 30, true},
    [SOUND_EYE_OUT] = {"eye-out", 4500, 1, 60, true},
    [SOUND_SHUTTER] = {"shutter", 800, 4, 4, true},
    [SOUND_MENU_MOVE] = {"menu-move", 200, 1, 0, false},
    [SOUND_MENU_CONFIRM] = {"menu-confirm", 700, 1, 0, false},
    [SOUND_MENU_BACK] = {"menu-back", 500, 1, 0, false},
};

const LoopInfo LOOPS[LOOP_COUNT] = {
    [LOOP_SLIDE] = {"slide", NULL, 3000, 0.08, false},
    [LOOP_SKID] = {"skid", NULL, 3000, 0.06, false},
    [LOOP_HUM] = {"hum", NULL, 3000, 0.2, false},
    [LOOP_BEACON] = {"beacon", NULL, 11000, 0.6, false},
    [LOOP_GAZE] = {"gaze", NULL, 3000, 0.15, false},
    [LOOP_TITLE] = {"music-title", NULL, 97920, 1.5, true},
    [LOOP_EYE] = {"music-eye", "music-eye-danger", 94080, 1.5, true},
    [LOOP_DAWN] = {"music-dawn", NULL, 99200, 1.5, true},
    [LOOP_CHAPTER] = {"music-cave", "music-cave-danger", 115200, 1.5, true},
    [LOOP_CHAPTER + 1] = {"music-works", "music-works-danger", 114400, 1.5, true},
    [LOOP_CHAPTER + 2] = {"music-tower", "music-tower-danger", 112000, 1.5, true},
};

char *sound_path(const char *data_folder, const char *name)
{
    TextBuffer path = {0};
    text_append(&path, "%s/assets/sounds/%s.ogg", data_folder, name);
    return path.items;
}

void sound_report_unreadable(const char *path, Report *report)
{
    report_warning(report, path, "this sound is missing or damaged");
}

bool sound_check_length(const char *path, int64_t frames, int milliseconds, Report *report)
{
    const double found = round(1000.0 * (double)frames / SOUND_RATE);
    if (found != milliseconds) {
        report_warning(report, path, "this sound is damaged: it lasts %.0f ms instead of %d", found,
                       milliseconds);
    }
    return found == milliseconds;
}
