// Files and the terminal on Linux and macOS, and on the POSIX layer of a browser build.

// NOLINTBEGIN(bugprone-reserved-identifier, cert-dcl37-c, cert-dcl51-cpp): the systems name them.
#define _XOPEN_SOURCE 700
#define _DARWIN_C_SOURCE // For flock.
// NOLINTEND(bugprone-reserved-identifier, cert-dcl37-c, cert-dcl51-cpp)

#include "base/platform.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#include "base/system.h"

#ifdef __APPLE__
#define st_mtim st_mtimespec
#define st_ctim st_ctimespec
#endif

const char PLATFORM_SEPARATORS[] = "/";

/// Where a path's new contents go.
typedef struct Target {
    char *path; ///< Past any symbolic link, so that the link survives.
    char *folder;
    int error; ///< Of looking it up. ENOENT means a new file.
    struct stat status;
} Target;

static int error_of(int result)
{
    return result < 0 ? errno : 0;
}

static Hash hash_time(Hash hash, struct timespec time)
{
    return hash_bits(hash_bits(hash, (uint64_t)time.tv_sec), (uint64_t)time.tv_nsec);
}

FileStatus platform_status(const char *path)
{
    struct stat status;
    if (stat(path, &status) != 0) {
        return (FileStatus){0};
    }
    struct timespec now = {0};
    clock_gettime(CLOCK_REALTIME, &now);
    const struct timespec changed = status.st_ctim;
    return (FileStatus){
        .kind = S_ISREG(status.st_mode)   ? FILE_KIND_PLAIN
                : S_ISDIR(status.st_mode) ? FILE_KIND_FOLDER
                                          : FILE_KIND_STREAM,
        .device = (uint64_t)status.st_dev,
        .number = status.st_ino,
        .size = (uint64_t)status.st_size,
        .times = hash_time(hash_time(1, status.st_mtim), changed),
        .age =
            difftime(now.tv_sec, changed.tv_sec) + 1e-9 * (double)(now.tv_nsec - changed.tv_nsec),
        .has_fine_times = changed.tv_nsec != 0,
    };
}

size_t platform_read(const char *path, size_t offset, void *bytes, size_t size)
{
    const int file = open(path, O_RDONLY | O_CLOEXEC);
    if (file < 0) {
        return 0;
    }
    const ssize_t count = pread(file, bytes, size, (off_t)offset);
    close(file);
    return count > 0 ? (size_t)count : 0;
}

/// Returns the name that a chain of links ends in. The chain must end, in no file.
static char *follow_dangling_links(const char *path)
{
    char *end = memory_copy_text(path);
    char next[PATH_MAX];
    for (ssize_t size; (size = readlink(end, next, sizeof next - 1)) > 0;) {
        next[size] = '\0';
        char *link = end;
        end = system_path_beside(link, next);
        free(link);
    }
    return end;
}

static Target target_find(const char *path)
{
    Target target = {0};
    target.error = error_of(stat(path, &target.status));
    target.path = target.error == ENOENT ? follow_dangling_links(path) : realpath(path, NULL);
    if (target.path == NULL) {
        target.path = memory_copy_text(path);
    }
    target.folder = system_folder_of(target.path);
    return target;
}

static void target_destroy(Target *target)
{
    free(target->path);
    free(target->folder);
}

static bool target_is_stream(const Target *target)
{
    return target->error == 0 && !S_ISREG(target->status.st_mode);
}

static int target_check(const Target *target)
{
    if (target->path[0] == '\0' || (target->error != 0 && target->error != ENOENT)) {
        return target->error;
    }
    if (S_ISDIR(target->status.st_mode)) {
        return EISDIR;
    }
    // A rename would replace even a read-only file.
    if (target->error == 0 && access(target->path, W_OK) != 0) {
        return errno;
    }
    return target_is_stream(target) ? 0 : error_of(access(target->folder, W_OK | X_OK));
}

static int write_all(int file, const char *bytes, size_t size)
{
    int error = 0;
    while (size > 0 && error == 0) {
        const ssize_t written = write(file, bytes, size);
        if (written >= 0) {
            bytes += written;
            size -= (size_t)written;
        } else if (errno != EINTR) {
            error = errno;
        }
    }
    return error;
}

static int write_in_place(const Target *target, const void *bytes, size_t size)
{
    const int file = open(target->path, O_WRONLY | O_TRUNC | O_CLOEXEC);
    if (file < 0) {
        return errno;
    }
    const int error = write_all(file, bytes, size);
    fsync(file); // A pipe refuses.
    const int close_error = error_of(close(file));
    return error != 0 ? error : close_error;
}

static bool is_still_at(int file, const char *path)
{
    struct stat a;
    struct stat b;
    return fstat(file, &a) == 0 && lstat(path, &b) == 0 && a.st_dev == b.st_dev &&
           a.st_ino == b.st_ino;
}

/// A temporary file that nobody has locked was left by a process that died while saving.
static void remove_if_abandoned(const char *path)
{
    const int file = open(path, O_RDONLY | O_NONBLOCK | O_NOFOLLOW | O_CLOEXEC);
    if (file >= 0) {
        if (flock(file, LOCK_EX | LOCK_NB) == 0 && is_still_at(file, path)) {
            unlink(path);
        }
        close(file);
    }
}

/// Returns the descriptor of a new file that is locked until it is closed, or -1. Unlike mkstemp,
/// it gives the usual permissions, and reuses names so that abandoned files do not pile up.
static int open_temporary(const Target *target, TextBuffer *path)
{
    for (int number = 0;; number++) {
        path->count = 0;
        text_append(path, "%s.fanlight-%d.tmp", target->folder, number);
        remove_if_abandoned(path->items);
        const int file = open(path->items, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
        if (file >= 0) {
            // Until it is locked, another process may take it for abandoned.
            const bool is_taken = flock(file, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK;
            if (!is_taken && is_still_at(file, path->items)) {
                return file;
            }
            close(file);
        } else if (errno != EEXIST) {
            return -1;
        }
    }
}

/// Makes a rename last. Some file systems refuse, and the file is whole either way.
static void sync_folder(const char *path)
{
    const int folder = open(path, O_RDONLY | O_CLOEXEC);
    if (folder >= 0) {
        fsync(folder);
        close(folder);
    }
}

/// Returns whether the file could be given the owner and group of the one that it is to replace.
static bool take_on_owner(int file, const struct stat *old)
{
    struct stat own;
    return (fstat(file, &own) == 0 && own.st_uid == old->st_uid && own.st_gid == old->st_gid) ||
           fchown(file, old->st_uid, old->st_gid) == 0;
}

/// An atomic write: the bytes go to a temporary file in the same folder, which is synced and then
/// renamed over the target.
static int replace_file(const Target *target, const void *bytes, size_t size)
{
    TextBuffer temporary = {0};
    const int file = open_temporary(target, &temporary);
    int error = error_of(file);
    if (file >= 0) {
        bool can_stand_in = true;
        if (target->error == 0) {
            can_stand_in = take_on_owner(file, &target->status);
            fchmod(file, target->status.st_mode & 0777);
        }
        error = write_all(file, bytes, size);
        error = error != 0 ? error : error_of(fsync(file));
        if (error == 0 && can_stand_in) {
            error = error_of(rename(temporary.items, target->path));
            sync_folder(target->folder);
        } else if (error == 0) {
            // Only root may give a file away, so another user's is written over. The temporary
            // file has shown that there is room, and would outlive a crash.
            error = write_in_place(target, bytes, size);
        }
        if (error != 0 || !can_stand_in) {
            unlink(temporary.items);
        }
        close(file);
    }
    free(temporary.items);
    return error;
}

int platform_write(const char *path, const void *bytes, size_t size)
{
    Target target = target_find(path);
    int error = target_check(&target);
    if (error == 0) {
        error = (target_is_stream(&target) ? write_in_place : replace_file)(&target, bytes, size);
    }
    target_destroy(&target);
    return error;
}

int platform_check_write(const char *path)
{
    Target target = target_find(path);
    const int error = target_check(&target);
    target_destroy(&target);
    return error;
}

int platform_make_folder(const char *path)
{
    return error_of(mkdir(path, 0777));
}

int platform_rename(const char *path, const char *new_path)
{
    // A rename replaces whatever has the new name, so first claim that with an empty file.
    const int claim = open(new_path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    if (claim < 0) {
        return errno;
    }
    close(claim);
    const int error = error_of(rename(path, new_path));
    if (error != 0) {
        unlink(new_path);
    }
    return error;
}

char *system_real_path(const char *path)
{
    return realpath(path, NULL);
}

void system_start(void)
{
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
}

int system_mute_messages(void)
{
    const int kept = fcntl(STDERR_FILENO, F_DUPFD_CLOEXEC, STDERR_FILENO + 1);
    const int sink = kept >= 0 ? open("/dev/null", O_WRONLY | O_CLOEXEC) : -1;
    if (sink >= 0) {
        dup2(sink, STDERR_FILENO);
        close(sink);
    }
    return kept;
}

void system_restore_messages(int muted)
{
    if (muted >= 0) {
        dup2(muted, STDERR_FILENO);
        close(muted);
    }
}

void system_print(const char *text, FILE *stream)
{
    fputs(text, stream);
}

bool system_messages_go_to_terminal(void)
{
    return isatty(STDERR_FILENO);
}

void system_alert(const char *message)
{
    (void)message; // Standard error always leads somewhere: a desktop keeps it in its log.
}
