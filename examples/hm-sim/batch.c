/* Sharing a batch among threads. Each takes the next game, and whichever finishes the oldest one
 * hands on all that are ready, so nothing that is reported depends on who played what. */
#include "batch.h"

#include "console.h"

#include <stdlib.h>

#ifdef HAS_PTHREADS
#include <pthread.h>
#include <unistd.h>
#define THREADED(call) ((void)(call))
#else
#define THREADED(call) ((void)0)
#endif

enum {
    SLOTS_PER_THREAD = 32 /* how far the rest may run ahead of one long game */
};

typedef struct slot {
    played game;
    bool is_ready;
} slot;

typedef struct queue {
    const batch *batch;
    void (*take)(void *context, const played *game);
    void *context;
    slot *slots;
    uint64_t slot_count, begun, taken;
#ifdef HAS_PTHREADS
    pthread_mutex_t lock;
    pthread_cond_t moved;
#endif
} queue;

static void hand_on_ready_games(queue *q)
{
    for (slot *s; (s = &q->slots[q->taken % q->slot_count])->is_ready; q->taken++) {
        q->take(q->context, &s->game);
        s->is_ready = false;
        progress_advance();
    }
}

static void *work(void *shared)
{
    queue *q = shared;
    bots team = bots_make(q->batch);
    THREADED(pthread_mutex_lock(&q->lock));
    while (q->begun < q->batch->games && !is_interrupted()) {
        if (q->begun - q->taken == q->slot_count) {
            THREADED(pthread_cond_wait(&q->moved, &q->lock));
            continue;
        }
        slot *s = &q->slots[q->begun % q->slot_count];
        s->game.number = q->batch->first + q->begun++ * q->batch->stride;
        THREADED(pthread_mutex_unlock(&q->lock));
        play_game(&s->game, q->batch, &team);
        THREADED(pthread_mutex_lock(&q->lock));
        s->is_ready = hm_to_act(s->game.end) == HM_NOBODY;
        hand_on_ready_games(q);
        THREADED(pthread_cond_broadcast(&q->moved));
    }
    THREADED(pthread_mutex_unlock(&q->lock));
    bots_free(&team);
    return NULL;
}

#ifdef HAS_PTHREADS
int usual_threads(void)
{
    long cores = sysconf(_SC_NPROCESSORS_ONLN);
    return cores > 1 ? (int)cores : 1;
}

/* If the system will not give as many threads as were asked for, fewer give the same results. */
static void work_together(queue *q, int threads)
{
    pthread_t *others = reallocate(NULL, (size_t)threads, sizeof *others);
    int started = 0;
    if (pthread_mutex_init(&q->lock, NULL) != 0 || pthread_cond_init(&q->moved, NULL) != 0)
        require(HM_ERROR_MEMORY);
    while (started < threads - 1 && pthread_create(&others[started], NULL, work, q) == 0)
        started++;
    work(q);
    for (int i = 0; i < started; i++)
        pthread_join(others[i], NULL);
    pthread_cond_destroy(&q->moved);
    pthread_mutex_destroy(&q->lock);
    free(others);
}
#else
int usual_threads(void)
{
    return 1;
}

static void work_together(queue *q, int threads)
{
    (void)threads;
    work(q);
}
#endif

void play_batch(const batch *b, void (*take)(void *context, const played *game), void *context)
{
    int threads = b->games < (uint64_t)b->threads ? (int)b->games : b->threads;
    queue q = {.batch = b, .take = take, .context = context};
    if (threads == 0)
        return;
    q.slot_count = (uint64_t)threads * SLOTS_PER_THREAD;
    q.slots = reallocate(NULL, (size_t)q.slot_count, sizeof *q.slots);
    for (uint64_t i = 0; i < q.slot_count; i++) {
        q.slots[i].is_ready = false;
        require(hm_state_new(&q.slots[i].game.end, b->scenario));
    }
    work_together(&q, threads);
    for (uint64_t i = 0; i < q.slot_count; i++)
        hm_state_free(q.slots[i].game.end);
    free(q.slots);
}
