/* An external game that never answers. It starts a copy of itself, which adds to the file `beats` for a minute. */
#include <process.h>
#include <stdio.h>
#include <windows.h>

int main(int count, char **arguments) {
    if (count == 1) return (int)_spawnl(_P_WAIT, arguments[0], "stuck_game", "child", NULL);
    for (int beat = 0; beat < 600; beat++) {
        FILE *file = fopen("beats", "ab");
        if (!file) return 1;
        fputc('.', file);
        fclose(file);
        Sleep(100);
    }
    return 0;
}
