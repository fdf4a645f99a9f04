#ifndef HM_RULES_BOARDLESS_MESSAGES_H
#define HM_RULES_BOARDLESS_MESSAGES_H

#define HM_PHRASEBOOK hm_boardless_phrasebook
#define HM_WORDINGS "rules/boardless/messages.def"
#include "base/wordings.h"

#endif
