// The page's side of src/host/host_web.c. Emscripten links this into fanlight.js.
addToLibrary({
  page_wait_for_frame__async: true,
  page_wait_for_frame__deps: [
    '$callUserCallback',
    '$stringToNewUTF8',
    // SDL 2.26 uses these two for its sound, and does not say so.
    '$autoResumeAudioContext',
    '$dynCall',
  ],
  page_wait_for_frame: (app, mapPath, hasUnsavedWork, wantsFullscreen) =>
    Asyncify.handleSleep((wakeUp) => {
      function takeText(text) {
        const copy = UTF8ToString(text);
        _free(text);
        return copy;
      }
      Module.onFrame({
        mapPath: UTF8ToString(mapPath),
        hasUnsavedWork: Boolean(hasUnsavedWork),
        wantsFullscreen: Boolean(wantsFullscreen),
        noteFullscreen: (isFullscreen) => _host_note_fullscreen(app, isFullscreen),
        save: () => _host_save(app),
        drop(path) {
          const text = stringToNewUTF8(path);
          _host_drop(text);
          _free(text);
        },
        mapText: () => takeText(_host_map_text(app)),
        mapError: () => takeText(_host_map_error(app)),
      });
      // The wrapper notices when main has returned.
      requestAnimationFrame((milliseconds) => callUserCallback(() => wakeUp(milliseconds / 1000)));
    }),
});
