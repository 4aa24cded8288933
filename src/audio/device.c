#include "audio/device.h"

#include <SDL.h>
#include <SDL_mixer.h>

#include "audio/sound.h"
#include "base/system.h"

enum {
    BUFFER_FRAMES = 1024, ///< 23 ms, which outlasts a slow frame on a busy core.
};

static bool open_mixer(void)
{
    if (SDL_InitSubSystem(SDL_INIT_AUDIO) != 0) {
        return false;
    }
    if (Mix_OpenAudioDevice(SOUND_RATE, AUDIO_S16SYS, 2, BUFFER_FRAMES, NULL, 0) != 0) {
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
        return false;
    }
    return true;
}

bool device_open(Report *report)
{
    // With no sound card, the system's sound libraries print many lines about their own setup.
    const int messages = system_mute_messages();
    const bool is_open = open_mixer();
    system_restore_messages(messages);
    if (!is_open) {
        report_warning(report, NULL, "found no audio device, so the game is silent");
    }
    return is_open;
}

void device_close(void)
{
    Mix_CloseAudio();
    Mix_Quit();
    SDL_QuitSubSystem(SDL_INIT_AUDIO);
}
