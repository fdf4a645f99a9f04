#include "bots/tree.h"

#include <stddef.h>

hm_fork *hm_tree_grow(hm_tree *tree, hm_branch *parent, uint64_t sight, const hm_action *actions,
                      int count)
{
    if (!parent)
        tree->count = 0;
    hm_fork *fork = &tree->forks[tree->count++];
    fork->parent = parent;
    fork->next = parent ? parent->outcomes : NULL;
    fork->sight = sight;
    fork->count = count;
    for (int i = 0; i < count; i++)
        fork->branches[i] = (hm_branch){.action = actions[i], .fork = fork};
    if (parent)
        parent->outcomes = fork;
    return fork;
}

hm_fork *hm_branch_outcome(const hm_branch *branch, uint64_t sight)
{
    hm_fork *fork = branch->outcomes;
    while (fork && fork->sight != sight)
        fork = fork->next;
    return fork;
}

typedef enum standing {
    WINNER,
    BEST_RATED,
    TRIED,
    UNTRIED
} standing;

static standing standing_of(const hm_fork *fork, int index)
{
    if (index == 0)
        return BEST_RATED;
    if (fork->branches[index].has_won)
        return WINNER;
    return fork->branches[index].heats > 0 ? TRIED : UNTRIED;
}

static bool ranks_before(const hm_fork *fork, int a, int b)
{
    int gain = fork->branches[a].gain, other_gain = fork->branches[b].gain;
    if (standing_of(fork, a) != standing_of(fork, b))
        return standing_of(fork, a) < standing_of(fork, b);
    return gain != other_gain ? gain > other_gain : a < b;
}

int hm_fork_ranked(const hm_fork *fork, int rank)
{
    int index = 0;
    for (; index < fork->count - 1; index++) {
        int before = 0;
        for (int other = 0; other < fork->count; other++)
            before += ranks_before(fork, other, index);
        if (before == rank)
            break;
    }
    return index;
}
