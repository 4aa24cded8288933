// NOLINTNEXTLINE(bugprone-reserved-identifier, cert-dcl37-c, cert-dcl51-cpp): POSIX names it.
#define _XOPEN_SOURCE 700

#include "base/system.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <math.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

// The static functions that return an int give an errno value, which is 0 for success.

/// Where a path's new contents go.
typedef struct Target {
    char *path; ///< Past any symbolic link, so that the link survives.
    TextBuffer folder;
    bool exists;
    bool is_stream; ///< A device or a pipe.
    mode_t mode;
} Target;

static int error_of(int result)
{
    return result < 0 ? errno : 0;
}

static Target target_find(const char *path)
{
    struct stat status = {0};
    Target target = {.path = realpath(path, NULL), .exists = stat(path, &status) == 0};
    if (target.path == NULL) {
        target.path = memory_copy(path, strlen(path) + 1);
    }
    target.mode = status.st_mode;
    target.is_stream = target.exists && !S_ISREG(target.mode);
    const char *slash = strrchr(target.path, '/');
    text_append(&target.folder, "%.*s.", slash != NULL ? (int)(slash + 1 - target.path) : 0,
                target.path);
    return target;
}

static int target_check(const Target *target)
{
    if (target->path[0] == '\0') {
        return ENOENT;
    }
    if (S_ISDIR(target->mode)) {
        return EISDIR;
    }
    // A rename would replace even a read-only file.
    if (target->exists && access(target->path, W_OK) != 0) {
        return errno;
    }
    return target->is_stream ? 0 : error_of(access(target->folder.items, W_OK | X_OK));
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

static int write_stream(const Target *target, const void *bytes, size_t size)
{
    const int file = open(target->path, O_WRONLY | O_CLOEXEC);
    if (file < 0) {
        return errno;
    }
    const int error = write_all(file, bytes, size);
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
        text_append(path, "%s/.fanlight-%d.tmp", target->folder.items, number);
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

static int replace_file(const Target *target, const void *bytes, size_t size)
{
    TextBuffer temporary = {0};
    const int file = open_temporary(target, &temporary);
    int error = error_of(file);
    if (file >= 0) {
        if (target->exists) {
            fchmod(file, target->mode & 0777);
        }
        error = write_all(file, bytes, size);
        error = error != 0 ? error : error_of(fsync(file));
        error = error != 0 ? error : error_of(rename(temporary.items, target->path));
        if (error == 0) {
            sync_folder(target->folder.items);
        } else {
            unlink(temporary.items);
        }
        close(file);
    }
    free(temporary.items);
    return error;
}

static bool target_finish(Target *target, int error, const char *path, Report *report)
{
    if (error != 0) {
        report_error(report, path, "cannot write the file: %s", strerror(error));
    }
    free(target->path);
    free(target->folder.items);
    return error == 0;
}

bool system_write_file(const char *path, const void *bytes, size_t size, Report *report)
{
    Target target = target_find(path);
    int error = target_check(&target);
    if (error == 0) {
        error = (target.is_stream ? write_stream : replace_file)(&target, bytes, size);
    }
    return target_finish(&target, error, path, report);
}

bool system_can_write_file(const char *path, Report *report)
{
    Target target = target_find(path);
    return target_finish(&target, target_check(&target), path, report);
}

bool system_is_same_file(const char *path, const char *other)
{
    struct stat a;
    struct stat b;
    return stat(path, &a) == 0 && stat(other, &b) == 0 && a.st_dev == b.st_dev &&
           a.st_ino == b.st_ino;
}

bool system_file_exists(const char *path)
{
    return access(path, F_OK) == 0;
}

bool system_is_plain_file(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 && S_ISREG(status.st_mode);
}

bool system_is_empty_file(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 && S_ISREG(status.st_mode) && status.st_size == 0;
}

bool system_is_folder(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

bool system_make_folder(const char *path, Report *report)
{
    if (mkdir(path, 0777) != 0 && errno != EEXIST) {
        report_error(report, path, "cannot make the folder: %s", strerror(errno));
        return false;
    }
    return true;
}

static int compare_names(const void *first, const void *second)
{
    static const char DIGITS[] = "0123456789";
    const char *a = *(char *const *)first;
    const char *b = *(char *const *)second;
    int order = 0;
    while (order == 0 && (*a != '\0' || *b != '\0')) {
        if (strspn(a, DIGITS) > 0 && strspn(b, DIGITS) > 0) {
            // Without their leading zeroes, the longer number is the greater.
            a += strspn(a, "0");
            b += strspn(b, "0");
            const size_t length = strspn(a, DIGITS);
            order = length != strspn(b, DIGITS) ? (int)length - (int)strspn(b, DIGITS)
                                                : strncmp(a, b, length);
            a += length;
            b += strspn(b, DIGITS);
        } else {
            order = text_lower_case(*a++) - text_lower_case(*b++);
        }
    }
    return order != 0 ? order : strcmp(*(char *const *)first, *(char *const *)second);
}

bool system_list_folder(const char *path, FileNames *names, Report *report)
{
    DIR *folder = opendir(path);
    if (folder == NULL) {
        report_error(report, path, "cannot read the folder: %s", strerror(errno));
        return false;
    }
    for (const struct dirent *entry = readdir(folder); entry != NULL; entry = readdir(folder)) {
        if (entry->d_name[0] != '.') {
            ARRAY_PUSH(*names, memory_copy_text(entry->d_name));
        }
    }
    closedir(folder);
    if (names->count > 1) {
        qsort((void *)names->items, (size_t)names->count, sizeof *names->items, compare_names);
    }
    return true;
}

void system_free_names(FileNames *names)
{
    for (int i = 0; i < names->count; i++) {
        free(names->items[i]);
    }
    free((void *)names->items);
    *names = (FileNames){0};
}

char *system_real_path(const char *path)
{
    return realpath(path, NULL);
}

char *system_join_path(const char *folder, const char *name)
{
    const size_t length = strlen(folder);
    TextBuffer path = {0};
    text_append(&path, "%s%s%s", folder, length == 0 || folder[length - 1] == '/' ? "" : "/", name);
    return path.items;
}

char *system_folder_of(const char *path)
{
    const int length = (int)(system_file_name(path) - path);
    TextBuffer folder = {0};
    text_append(&folder, "%.*s%s", length, path, length == 0 ? "./" : "");
    return folder.items;
}

const char *system_file_name(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash != NULL ? slash + 1 : path;
}

/// Covers at most the first 64 MiB, past which no file is accepted.
static Hash hash_contents(const char *path, off_t size)
{
    Hash hash = hash_bits(1, (uint64_t)size);
    const int file = open(path, O_RDONLY | O_CLOEXEC);
    if (file < 0) {
        return 0;
    }
    uint64_t words[2048];
    for (size_t total = 0; total < 64 << 20; total += sizeof words) {
        memset(words, 0, sizeof words);
        const ssize_t count = read(file, words, sizeof words);
        if (count <= 0) {
            break;
        }
        for (size_t i = 0; i * sizeof *words < (size_t)count; i++) {
            hash = hash_bits(hash, words[i]);
        }
    }
    close(file);
    return hash;
}

static Hash hash_time(Hash hash, struct timespec time)
{
    return hash_bits(hash_bits(hash, (uint64_t)time.tv_sec), (uint64_t)time.tv_nsec);
}

/// File times move in steps: some milliseconds, or up to two seconds where they have no fraction.
static bool is_within_a_step(struct timespec time)
{
    struct timespec now = {0};
    clock_gettime(CLOCK_REALTIME, &now);
    const double age =
        difftime(now.tv_sec, time.tv_sec) + 1e-9 * (double)(now.tv_nsec - time.tv_nsec);
    return fabs(age) < (time.tv_nsec == 0 ? 2.05 : 0.05);
}

bool system_file_changed(const char *path, FileStamp *stamp)
{
    const FileStamp before = *stamp;
    struct stat status;
    *stamp = (FileStamp){0};
    if (stat(path, &status) == 0 && S_ISREG(status.st_mode)) {
        const Hash identity = hash_bits(hash_bits(1, status.st_ino), (uint64_t)status.st_size);
        stamp->status = hash_time(hash_time(identity, status.st_mtim), status.st_ctim);
        stamp->is_fresh = is_within_a_step(status.st_ctim);
        const bool may_differ = before.is_fresh || stamp->status != before.status;
        stamp->contents = may_differ ? hash_contents(path, status.st_size) : before.contents;
    }
    return stamp->contents != before.contents;
}

FileStamp system_file_stamp(const char *path)
{
    FileStamp stamp = {0};
    system_file_changed(path, &stamp);
    return stamp;
}

void system_survive_failed_writes(void)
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

bool system_messages_go_to_terminal(void)
{
    return isatty(STDERR_FILENO);
}
