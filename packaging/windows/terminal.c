// fanlight.com, which runs the fanlight.exe beside it and waits. A terminal does not wait for a
// windowed program: its prompt would come back amid the results, and the status would be lost.
// Given the bare word `fanlight`, Windows picks a .com before an .exe.
#include <stdio.h>
#include <wchar.h>

#define WIN32_LEAN_AND_MEAN
#include <windows.h>

enum {
    LONGEST_PATH = 32768,
};

/// Ctrl+C reaches the game too, which ends in its own time.
static BOOL WINAPI keep_waiting(DWORD event)
{
    return event == CTRL_C_EVENT;
}

int main(void)
{
    wchar_t game[LONGEST_PATH];
    const DWORD length = GetModuleFileNameW(NULL, game, LONGEST_PATH);
    wmemcpy(game + length - 3, L"exe", 3);

    STARTUPINFOW start = {
        .cb = sizeof start,
        .dwFlags = STARTF_USESTDHANDLES,
        .hStdInput = GetStdHandle(STD_INPUT_HANDLE),
        .hStdOutput = GetStdHandle(STD_OUTPUT_HANDLE),
        .hStdError = GetStdHandle(STD_ERROR_HANDLE),
    };
    PROCESS_INFORMATION process;
    DWORD status = 1;
    const UINT code_page = GetConsoleOutputCP();
    SetConsoleOutputCP(CP_UTF8);
    SetConsoleCtrlHandler(keep_waiting, TRUE);
    if (CreateProcessW(game, GetCommandLineW(), NULL, NULL, TRUE, 0, NULL, NULL, &start,
                       &process)) {
        WaitForSingleObject(process.hProcess, INFINITE);
        GetExitCodeProcess(process.hProcess, &status);
    } else {
        fputs("fanlight: error: cannot start fanlight.exe, which must be beside this file\n",
              stderr);
    }
    SetConsoleOutputCP(code_page);
    return (int)status;
}
