#ifndef HM_RULES_RAID_MESSAGES_H
#define HM_RULES_RAID_MESSAGES_H

#define HM_PHRASEBOOK hm_raid_phrasebook
#define HM_WORDINGS "rules/raid/messages.def"
#include "base/wordings.h"

#endif
