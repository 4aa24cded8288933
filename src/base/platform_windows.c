// Files and the terminal on Windows. The manifest in packaging/windows makes UTF-8 the program's
// code page, so the C library and the functions that end in A take paths as the game holds them.
#include "base/platform.h"

#include <errno.h>
#include <fcntl.h>
#include <io.h>
#include <stdlib.h>
#include <string.h>

#include "base/system.h"

// It comes last, as it defines names such as SEVERITY_ERROR.
#define WIN32_LEAN_AND_MEAN
#include <windows.h>

enum {
    SHARE_ALL = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE,
    TIME_UNITS_PER_SECOND = 10000000,
    TEMPORARY_NAMES = 64,
    RENAME_TRIES = 20,
    RENAME_PAUSE_MS = 25,
};

const char PLATFORM_SEPARATORS[] = "/\\:";

static int error_of(BOOL succeeded)
{
    switch (succeeded ? ERROR_SUCCESS : GetLastError()) {
    case ERROR_SUCCESS:
        return 0;
    case ERROR_FILE_NOT_FOUND:
    case ERROR_PATH_NOT_FOUND:
    case ERROR_INVALID_DRIVE:
    case ERROR_NOT_READY:
    case ERROR_BAD_NETPATH:
    case ERROR_BAD_NET_NAME:
        return ENOENT;
    case ERROR_ACCESS_DENIED:
    case ERROR_WRITE_PROTECT:
        return EACCES;
    case ERROR_ALREADY_EXISTS:
    case ERROR_FILE_EXISTS:
        return EEXIST;
    case ERROR_SHARING_VIOLATION:
    case ERROR_LOCK_VIOLATION:
        return EBUSY;
    case ERROR_DISK_FULL:
    case ERROR_HANDLE_DISK_FULL:
        return ENOSPC;
    case ERROR_INVALID_NAME:
    case ERROR_BAD_PATHNAME:
        return EINVAL;
    case ERROR_FILENAME_EXCED_RANGE:
        return ENAMETOOLONG;
    default:
        return EIO;
    }
}

/// Opens a folder too, and stands in nobody's way.
static HANDLE open_existing(const char *path, DWORD access)
{
    return CreateFileA(path, access, SHARE_ALL, NULL, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS,
                       NULL);
}

static uint64_t joined(DWORD high, DWORD low)
{
    return (uint64_t)high << 32 | low;
}

FileStatus platform_status(const char *path)
{
    HANDLE file = open_existing(path, 0);
    if (file == INVALID_HANDLE_VALUE) {
        return (FileStatus){0};
    }
    BY_HANDLE_FILE_INFORMATION found;
    const bool is_on_disk =
        GetFileType(file) == FILE_TYPE_DISK && GetFileInformationByHandle(file, &found);
    CloseHandle(file);
    if (!is_on_disk) {
        return (FileStatus){.kind = FILE_KIND_STREAM};
    }
    FILETIME now;
    GetSystemTimeAsFileTime(&now);
    const uint64_t written =
        joined(found.ftLastWriteTime.dwHighDateTime, found.ftLastWriteTime.dwLowDateTime);
    return (FileStatus){
        .kind =
            found.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY ? FILE_KIND_FOLDER : FILE_KIND_PLAIN,
        .device = found.dwVolumeSerialNumber,
        .number = joined(found.nFileIndexHigh, found.nFileIndexLow),
        .size = joined(found.nFileSizeHigh, found.nFileSizeLow),
        .times = written,
        .age = ((double)joined(now.dwHighDateTime, now.dwLowDateTime) - (double)written) /
               TIME_UNITS_PER_SECOND,
        .has_fine_times = written % TIME_UNITS_PER_SECOND != 0,
    };
}

size_t platform_read(const char *path, size_t offset, void *bytes, size_t size)
{
    HANDLE file = open_existing(path, GENERIC_READ);
    DWORD count = 0;
    if (file != INVALID_HANDLE_VALUE) {
        ReadFile(file, bytes, (DWORD)size, &count, &(OVERLAPPED){.Offset = (DWORD)offset});
        CloseHandle(file);
    }
    return count;
}

char *system_real_path(const char *path)
{
    HANDLE file = open_existing(path, 0);
    if (file == INVALID_HANDLE_VALUE) {
        return NULL;
    }
    const DWORD size = GetFinalPathNameByHandleA(file, NULL, 0, 0) + 1;
    char *found = memory_alloc(size, 1);
    const DWORD length = GetFinalPathNameByHandleA(file, found, size, 0);
    CloseHandle(file);
    for (char *at = strchr(found, '\\'); at != NULL; at = strchr(at, '\\')) {
        *at = '/';
    }
    // Windows answers //?/C:/folder, or //?/UNC/server/folder for //server/folder.
    char *real = NULL;
    if (length > 0 && length < size) {
        const bool is_remote = strncmp(found, "//?/UNC/", 8) == 0;
        real = text_format("%s%s", is_remote ? "//" : "", found + (is_remote ? 8 : 4));
    }
    free(found);
    return real;
}

/// No two writers can have one of these open, so a file that opens was abandoned, and is reused.
/// Access is denied not only in a closed folder, but also to a name whose deletion a virus scanner
/// is holding up, so a few more are tried.
static HANDLE open_temporary(const char *beside, DWORD flags, TextBuffer *path)
{
    char *folder = system_folder_of(beside);
    HANDLE file = INVALID_HANDLE_VALUE;
    int number = 0;
    DWORD error = ERROR_SUCCESS;
    do {
        path->count = 0;
        text_append(path, "%s.fanlight-%d.tmp", folder, number++);
        file = CreateFileA(path->items, GENERIC_WRITE, FILE_SHARE_READ | FILE_SHARE_DELETE, NULL,
                           CREATE_ALWAYS, flags, NULL);
        error = file == INVALID_HANDLE_VALUE ? GetLastError() : ERROR_SUCCESS;
    } while ((error == ERROR_SHARING_VIOLATION || error == ERROR_ACCESS_DENIED) &&
             number < TEMPORARY_NAMES);
    free(folder);
    SetLastError(error);
    return file;
}

static int write_all(HANDLE file, const void *bytes, size_t size)
{
    DWORD written = 0;
    return error_of(file != INVALID_HANDLE_VALUE &&
                    WriteFile(file, bytes, (DWORD)size, &written, NULL));
}

/// A file cannot be replaced while it is being read, as a virus scanner does after each save.
static int move_over(const char *temporary, const char *path)
{
    for (int tries = 1;; tries++) {
        const int error = error_of(
            MoveFileExA(temporary, path, MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH));
        if ((error != EACCES && error != EBUSY) || tries == RENAME_TRIES) {
            return error;
        }
        Sleep(RENAME_PAUSE_MS);
    }
}

static int replace_file(const char *path, const void *bytes, size_t size)
{
    TextBuffer temporary = {0};
    HANDLE file = open_temporary(path, FILE_ATTRIBUTE_NORMAL, &temporary);
    int error = write_all(file, bytes, size);
    if (file != INVALID_HANDLE_VALUE) {
        error = error != 0 ? error : error_of(FlushFileBuffers(file));
        error = error != 0 ? error : move_over(temporary.items, path);
        if (error != 0) {
            DeleteFileA(temporary.items);
        }
        CloseHandle(file);
    }
    free(temporary.items);
    return error;
}

static bool has_attribute(const char *path, DWORD attribute)
{
    const DWORD attributes = GetFileAttributesA(path);
    return attributes != INVALID_FILE_ATTRIBUTES && attributes & attribute;
}

/// Whether it is a device, or a link to a file that is yet to be made.
static bool is_written_in_place(const char *path, FileKind kind)
{
    return kind == FILE_KIND_STREAM ||
           (kind == FILE_KIND_MISSING && has_attribute(path, FILE_ATTRIBUTE_REPARSE_POINT));
}

/// Whether Windows would take what looks like a file's name for something else, and lose the save.
/// room:1.json is a hidden part of the file "room", and nul.json is the device NUL.
static bool is_misleading(const char *path, FileKind kind)
{
    const char *drive = strncmp(path, "\\\\?\\", 4) == 0 ? path + 4 : path;
    const char *colon = strrchr(drive, ':');
    return (colon != NULL && colon != drive + 1) ||
           (kind == FILE_KIND_STREAM && strchr(system_file_name(path), '.') != NULL);
}

static int check_name(const char *path, FileKind kind)
{
    if (path[0] == '\0') {
        return ENOENT;
    }
    if (is_misleading(path, kind)) {
        return EINVAL;
    }
    if (kind == FILE_KIND_MISSING) {
        const int error = error_of(GetFileAttributesA(path) != INVALID_FILE_ATTRIBUTES);
        return error == EINVAL || error == ENAMETOOLONG ? error : 0;
    }
    if (kind == FILE_KIND_FOLDER) {
        return EISDIR;
    }
    return kind == FILE_KIND_PLAIN && has_attribute(path, FILE_ATTRIBUTE_READONLY) ? EACCES : 0;
}

int platform_write(const char *path, const void *bytes, size_t size)
{
    const FileKind kind = platform_status(path).kind;
    int error = check_name(path, kind);
    if (error == 0 && is_written_in_place(path, kind)) {
        HANDLE file = CreateFileA(path, GENERIC_WRITE, SHARE_ALL, NULL, OPEN_ALWAYS, 0, NULL);
        error = write_all(file, bytes, size);
        CloseHandle(file);
    } else if (error == 0) {
        char *real = system_real_path(path);
        error = replace_file(real != NULL ? real : path, bytes, size);
        free(real);
    }
    return error;
}

int platform_check_write(const char *path)
{
    const FileKind kind = platform_status(path).kind;
    int error = check_name(path, kind);
    if (error == 0 && !is_written_in_place(path, kind)) {
        // Access lists are too rich to be read, so the way to learn what one allows is to try.
        TextBuffer temporary = {0};
        HANDLE file = open_temporary(path, FILE_FLAG_DELETE_ON_CLOSE, &temporary);
        error = error_of(file != INVALID_HANDLE_VALUE);
        CloseHandle(file);
        free(temporary.items);
    }
    return error;
}

int platform_make_folder(const char *path)
{
    // For the root of a drive, Windows answers that access is denied.
    const int error = error_of(CreateDirectoryA(path, NULL));
    return error != 0 && system_is_folder(path) ? EEXIST : error;
}

int platform_rename(const char *path, const char *new_path)
{
    return error_of(MoveFileA(path, new_path));
}

static HANDLE handle_of(FILE *stream)
{
    // NOLINTNEXTLINE(performance-no-int-to-ptr): the C library keeps handles as integers.
    return _fileno(stream) >= 0 ? (HANDLE)_get_osfhandle(_fileno(stream)) : INVALID_HANDLE_VALUE;
}

static bool leads_nowhere(FILE *stream)
{
    return GetFileType(handle_of(stream)) == FILE_TYPE_UNKNOWN;
}

static bool leads_to_terminal(FILE *stream)
{
    DWORD mode = 0;
    return GetConsoleMode(handle_of(stream), &mode);
}

void system_start(void)
{
    // A windowed program gets no terminal. It borrows the one that it was started from, for each
    // stream that was not sent to a file or a pipe.
    const bool has_terminal = AttachConsole(ATTACH_PARENT_PROCESS);
    FILE *const streams[] = {stdout, stderr};
    for (int i = 0; i < 2; i++) {
        if (has_terminal && (leads_nowhere(streams[i]) || leads_to_terminal(streams[i]))) {
            // Only a handle that can read may ask whether it leads to a terminal.
            freopen("CONOUT$", "w+", streams[i]);
        } else if (!leads_nowhere(streams[i]) && !leads_to_terminal(streams[i])) {
            _setmode(_fileno(streams[i]), _O_BINARY); // Results are the same bytes on any system.
        }
    }
    setvbuf(stderr, NULL, _IONBF, 0);
}

int system_mute_messages(void)
{
    return -1; // Windows' drivers print nothing.
}

void system_restore_messages(int muted)
{
    (void)muted;
}

void system_print(const char *text, FILE *stream)
{
    if (!leads_to_terminal(stream)) {
        fputs(text, stream);
        return;
    }
    const int size = (int)strlen(text);
    wchar_t *wide = memory_alloc((size_t)size, sizeof *wide);
    const int count = MultiByteToWideChar(CP_UTF8, 0, text, size, wide, size);
    fflush(stream);
    WriteConsoleW(handle_of(stream), wide, (DWORD)count, &(DWORD){0}, NULL);
    free(wide);
}

bool system_messages_go_to_terminal(void)
{
    return leads_to_terminal(stderr);
}

void system_alert(const char *message)
{
    if (leads_nowhere(stderr)) {
        MessageBoxA(NULL, message, "Fanlight", MB_ICONERROR);
    }
}
