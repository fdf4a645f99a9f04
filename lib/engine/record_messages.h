#ifndef HM_ENGINE_RECORD_MESSAGES_H
#define HM_ENGINE_RECORD_MESSAGES_H

#define HM_PHRASEBOOK hm_record_phrasebook
#define HM_WORDINGS "engine/record_messages.def"
#include "base/wordings.h"

#endif
