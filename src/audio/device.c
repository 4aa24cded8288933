#include "audio/device.h"

#include <SDL.h>
#include <SDL_mixer.h>

#include "audio/sound.h"

enum {
    BUFFER_FRAMES = 1024, ///< 23 ms, which outlasts a slow frame on a busy core.
};

typedef void AlsaPrinter(const char *file, int line, const char *function, int error,
                         const char *format, ...);

static void print_nothing(const char *file, int line, const char *function, int error,
                          const char *format, ...)
{
    (void)file, (void)line, (void)function, (void)error, (void)format;
}

/// NULL restores the default.
static void set_alsa_printer(void *alsa, AlsaPrinter *printer)
{
    const union {
        void *address;
        int (*call)(AlsaPrinter *);
    } setter = {alsa != NULL ? SDL_LoadFunction(alsa, "snd_lib_error_set_handler") : NULL};
    if (setter.call != NULL) {
        setter.call(printer);
    }
}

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
    // With no sound card, ALSA prints eight lines about its own configuration.
    void *alsa = SDL_LoadObject("libasound.so.2");
    set_alsa_printer(alsa, print_nothing);
    const bool is_open = open_mixer();
    set_alsa_printer(alsa, NULL);
    SDL_UnloadObject(alsa);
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
