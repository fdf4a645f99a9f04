#ifndef HM_LOAD_MESSAGES_H
#define HM_LOAD_MESSAGES_H

#define HM_PHRASEBOOK hm_load_phrasebook
#define HM_WORDINGS "load/messages.def"
#include "base/wordings.h"

#endif
