#ifndef HM_ENGINE_ODDS_MESSAGES_H
#define HM_ENGINE_ODDS_MESSAGES_H

#define HM_PHRASEBOOK hm_odds_phrasebook
#define HM_WORDINGS "engine/odds_messages.def"
#include "base/wordings.h"

#endif
