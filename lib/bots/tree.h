/* The tree of the search. Decision nodes, or forks, alternate with chance nodes.
 *
 * Each branch of a fork is an action and the chance node after it. That node covers all that the
 * searching side can neither choose nor foresee: the dice and, in a game with secrets, what is
 * hidden and what the other sides do. Its outcomes are the forks that follow, told apart by what
 * the searching side then sees, so the many ways of rolling one result share a fork. */
#ifndef HM_BOTS_TREE_H
#define HM_BOTS_TREE_H

#include <horsemusket/action.h>

#include <stdbool.h>

enum {
    HM_MAX_BRANCHES = 12
};

typedef struct hm_fork hm_fork;

typedef struct hm_branch {
    hm_action action;
    hm_fork *fork;     /* the one that it leaves */
    hm_fork *outcomes; /* those met so far */

    /* From its last race, against the fork's first branch, which is the best rated. */
    int heats, gain;
    bool has_won;
} hm_branch;

struct hm_fork {
    hm_branch *parent; /* NULL at the root */
    hm_fork *next;     /* among the parent's outcomes */
    uint64_t sight;    /* the hash of the searching side's view */
    int count;
    hm_branch branches[HM_MAX_BRANCHES];
};

/* The first fork is the root. */
typedef struct hm_tree {
    hm_fork *forks;
    int count, capacity;
} hm_tree;

/* Adds an outcome to `parent`, or with NULL starts afresh from a root. There must be room. */
hm_fork *hm_tree_grow(hm_tree *tree, hm_branch *parent, uint64_t sight, const hm_action *actions,
                      int count);

/* NULL if that outcome has not been met. */
hm_fork *hm_branch_outcome(const hm_branch *branch, uint64_t sight);

/* The index of a branch by its rank, from 0 for the one that its side would take. */
int hm_fork_ranked(const hm_fork *fork, int rank);

static inline hm_branch *hm_fork_leader(hm_fork *fork)
{
    return &fork->branches[hm_fork_ranked(fork, 0)];
}

#endif
