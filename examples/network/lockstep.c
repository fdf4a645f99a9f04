/* Lockstep play: each peer keeps the whole game, and only actions and hashes cross the wire. Here
 * the wire is a struct, and the peers are bots in one process. See docs/networking.md. */
#include "common/load.h"
#include "common/players.h"

#include <horsemusket/encode.h>

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

static const char help[] =
    "Usage: lockstep SCENARIO [--seed N] [--spoil STEP]\n"
    "Plays a game between peers who exchange actions. --spoil damages one packet's hash.\n";

typedef struct packet {
    uint8_t action[HM_MAX_ACTION_BYTES];
    int32_t length;
    uint64_t hash; /* of the sender's state after the action */
} packet;

typedef struct peer {
    hm_state *state;
    hm_bot *bot;
    uint64_t seed, step;
} peer;

/* All peers share the seed, so each rolls the dice for itself and none is sent. */
static void roll_dice(peer *p)
{
    while (hm_to_act(p->state) == HM_DICE) {
        hm_action roll = choose_action(p->state, NULL, p->seed, p->step++);
        require(hm_apply(p->state, p->state, &roll, NULL, NULL));
    }
}

static packet act(peer *p)
{
    packet sent = {0};
    hm_action action = choose_action(p->state, p->bot, p->seed, p->step++);
    require(hm_apply(p->state, p->state, &action, NULL, NULL));
    roll_dice(p);
    sent.length = require(
        hm_action_encode(sent.action, sizeof sent.action, hm_state_scenario(p->state), &action));
    sent.hash = hm_state_hash(p->state);
    return sent;
}

/* `sender` is known from the connection, never from the packet. */
static void receive(peer *p, int sender, const packet *got)
{
    hm_action action;
    hm_error error = {.size = sizeof error};
    hm_status status =
        hm_action_decode(&action, hm_state_scenario(p->state), got->action, got->length, &error);
    if (status == HM_OK && action.actor != sender)
        fail("peer %d acted for someone else", sender);
    if (status != HM_OK || hm_apply(p->state, p->state, &action, NULL, &error) != HM_OK) {
        report_error(&error);
        fail("peer %d sent a bad action", sender);
    }
    p->step++;
    roll_dice(p);
    if (hm_state_hash(p->state) != got->hash)
        fail("out of step with peer %d at step %" PRIu64, sender, p->step);
}

static void play(peer *peers, int count, uint64_t spoilt_step)
{
    long packets = 0, bytes = 0;
    for (int sender = 0; (sender = hm_to_act(peers[0].state)) >= 0; packets++) {
        packet sent = act(&peers[sender]);
        sent.hash ^= peers[sender].step >= spoilt_step;
        bytes += sent.length;
        for (int side = 0; side < count; side++)
            if (side != sender)
                receive(&peers[side], sender, &sent);
    }
    printf("%ld actions in %ld bytes; hash %016" PRIx64 "\n", packets, bytes,
           hm_state_hash(peers[0].state));
}

int main(int argc, char **argv)
{
    (void)argc;
    const char *name = NULL;
    uint64_t seed = 1, spoilt_step = UINT64_MAX;
    for (arguments args = program_begin("lockstep", help, argv); has_argument(&args);)
        if (!take_number(&args, "--seed", &seed, 0, UINT64_MAX) &&
            !take_number(&args, "--spoil", &spoilt_step, 0, UINT64_MAX))
            take_scenario(&args, &name);
    require_scenario(name);

    peer peers[HM_MAX_SIDES] = {0};
    hm_scenario_info info = {.size = sizeof info, .side_count = 1};
    for (int side = 0; side < info.side_count; side++) {
        hm_scenario *scenario = load_scenario(name, NULL); /* each peer has its own */
        if (!scenario)
            fail("peer %d has no scenario", side);
        require(hm_scenario_describe(&info, scenario));
        peers[side] = (peer){.bot = make_bot(scenario, "greedy"), .seed = seed};
        require(hm_state_new(&peers[side].state, scenario));
        hm_scenario_free(scenario);
        roll_dice(&peers[side]);
    }
    if (info.flags & HM_SCENARIO_SECRETS)
        fail("every peer would know this game's secrets; it needs a server");
    play(peers, info.side_count, spoilt_step);
    for (int side = 0; side < info.side_count; side++) {
        hm_bot_free(peers[side].bot);
        hm_state_free(peers[side].state);
    }
    flush_output();
    return EXIT_SUCCESS;
}
