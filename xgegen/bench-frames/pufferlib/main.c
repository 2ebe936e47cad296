// Prints the nanoseconds that a simulated frame of PufferLib's PONG or BREAKOUT takes.
//
// The games lie in arrays and are stepped in turn, as in its own bindings. Their settings are the defaults of its
// Python classes, read in 2.0.6, since the source of 2.0.2 comes without those.

#include <stdio.h>
#include <time.h>

#ifdef PONG
#include "pong/pong.h"
typedef Pong Game;
enum { ACTIONS = 3, OBSERVATIONS = 8 };
#define ENDED terminals
static const Game SETTINGS = {
    .frameskip = 1, .width = 500, .height = 640, .max_score = 21,
    .paddle_width = 20, .paddle_height = 70, .paddle_speed = 8, .ball_width = 32, .ball_height = 32,
    .ball_initial_speed_x = 10, .ball_initial_speed_y = 1, .ball_speed_y_increment = 3, .ball_max_speed_y = 13,
};
#else
#include "breakout/breakout.h"
typedef Breakout Game;
enum { ACTIONS = 4, OBSERVATIONS = 11 + 6 * 18 };
#define ENDED dones
static const Game SETTINGS = {
    .frameskip = 4, .width = 576, .height = 330,
    .paddle_width = 62, .paddle_height = 8, .ball_width = 32, .ball_height = 32,
    .brick_width = 32, .brick_height = 12, .brick_rows = 6, .brick_cols = 18,
};
#endif

enum { GAMES = 1024, STEPS = 1024, ROUNDS = 20 };

static Game games[GAMES];
static float observations[GAMES][OBSERVATIONS], rewards[GAMES];
static unsigned char ended[GAMES];
static int actions[GAMES], drawn[STEPS][GAMES];

static double nanoseconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return now.tv_sec * 1e9 + now.tv_nsec;
}

static double time_round(void) {
    double total = 0;
    for (int turn = 0; turn < STEPS; turn++) {
        for (int i = 0; i < GAMES; i++) actions[i] = drawn[turn][i];
        double start = nanoseconds();
        for (int i = 0; i < GAMES; i++) step(&games[i]);
        total += nanoseconds() - start;
    }
    return total / STEPS / GAMES / SETTINGS.frameskip;
}

int main(void) {
    LogBuffer *logs = allocate_logbuffer(LOG_BUFFER_SIZE);
    for (int i = 0; i < GAMES; i++) {
        Game *game = &games[i];
        *game = SETTINGS;
        game->observations = observations[i];
        game->actions = &actions[i];
        game->rewards = &rewards[i];
        game->ENDED = &ended[i];
        game->log_buffer = logs;
        init(game);
        reset(game);
        for (int turn = 0; turn < STEPS; turn++) drawn[turn][i] = rand() % ACTIONS;
    }
    double fastest = INFINITY;
    for (int round = 0; round < ROUNDS; round++) fastest = fmin(fastest, time_round());
    printf("%f\n", fastest);
}
