#ifndef HM_ENGINE_MESSAGES_H
#define HM_ENGINE_MESSAGES_H

#define HM_PHRASEBOOK hm_engine_phrasebook
#define HM_WORDINGS "engine/messages.def"
#include "base/wordings.h"

#endif
