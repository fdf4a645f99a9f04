#ifndef HM_RULES_PIECES_MESSAGES_H
#define HM_RULES_PIECES_MESSAGES_H

#define HM_PHRASEBOOK hm_pieces_phrasebook
#define HM_WORDINGS "rules/pieces/messages.def"
#include "base/wordings.h"

#endif
