/** @file
 * The table: everything that a host draws, in the same form for every rule set.
 *
 * Squares, hexes and the boxes of a map are **places**. Terrain, headquarters and objectives are
 * **features**. All of them, and the units, have a position and an outline in one coordinate space.
 * Whatever else a rule set keeps, such as hits or formation, is a named **attribute**.
 */
#ifndef HORSEMUSKET_TABLE_H
#define HORSEMUSKET_TABLE_H

#include "base.h"
#include "message.h"

#ifdef __cplusplus
extern "C" {
#endif

/** How a table is laid out. */
enum {
    HM_TABLE_SQUARES = 0, /**< A grid of squares. */
    HM_TABLE_HEXES = 1,   /**< A grid of hexes. */
    HM_TABLE_PLANE = 2,   /**< Free measure, with no places. */
    HM_TABLE_MAP = 3      /**< Boxes joined by links. */
};

/** The table as a whole. */
typedef struct hm_table {
    uint32_t size;           /**< `sizeof` this struct. */
    int32_t layout;          /**< An `HM_TABLE_` constant. */
    int32_t width;           /**< From west to east. */
    int32_t depth;           /**< From south to north. */
    int32_t columns;         /**< Of a grid; else 0. */
    int32_t rows;            /**< Of a grid; else 0. */
    int32_t side_count;      /**< How many sides there are. */
    int32_t unit_count;      /**< How many unit ids there are, in play or not. */
    int32_t place_count;     /**< How many places there are. */
    int32_t link_count;      /**< How many links there are. */
    int32_t feature_count;   /**< How many features there are in this state. */
    int32_t length_unit;     /**< What a bare 1 means in this scenario's texts, as a length. */
    const char *length_name; /**< That unit's name: `in` or `mm`. */
} hm_table;

/** Fetches the table. */
HM_API hm_status hm_table_get(hm_table *table, const hm_state *state);

/** A side. */
typedef struct hm_side {
    uint32_t size;      /**< `sizeof` this struct. */
    uint32_t colour;    /**< As 0xRRGGBB. No two sides share one. */
    const char *name;   /**< Its name. */
    const char *nation; /**< Its nation's keyword, or empty. */
    const char *meta;   /**< Its `meta` map as JSON, or empty. */
    int32_t edge;       /**< The bearing of its own edge from the centre, or ::HM_NONE. */
    int32_t reserved;   /**< Zero. */
} hm_side;

/** Fetches a side. */
HM_API hm_status hm_side_get(hm_side *side, const hm_state *state, int32_t index);

/** Where a unit is in its life. */
enum {
    HM_UNIT_UNUSED = 0,  /**< An id kept for a unit that may yet be bought or added. */
    HM_UNIT_WAITING = 1, /**< Not yet placed, or in reserve. */
    HM_UNIT_IN_PLAY = 2, /**< On the table. */
    HM_UNIT_LOST = 3,    /**< Destroyed or captured. */
    HM_UNIT_LEFT = 4,    /**< Gone from the table unharmed. */
    HM_UNIT_HIDDEN = 5   /**< This view does not know. */
};

/** A unit's arm of service, which chooses its symbol. */
enum {
    HM_ARM_INFANTRY = 0,  /**< Foot. */
    HM_ARM_CAVALRY = 1,   /**< Horse. */
    HM_ARM_ARTILLERY = 2, /**< Guns. */
    HM_ARM_COMMAND = 3    /**< A commander or a headquarters. */
};

/** A unit. Its id is its index, and is never reused. */
typedef struct hm_unit {
    uint32_t size;         /**< `sizeof` this struct. */
    int32_t status;        /**< An `HM_UNIT_` constant. */
    const char *name;      /**< Its id in files and action texts, such as `gun1`. */
    const char *title;     /**< What its scenario calls it, such as `1st Guards`; or empty. */
    const char *type;      /**< Such as `light-infantry`; empty while it is unused. */
    const char *symbol;    /**< One character for its type, for a terminal. */
    const char *meta;      /**< Its `meta` map as JSON, or empty. */
    const char *type_meta; /**< Its type's `meta` map as JSON, or empty. */
    int32_t side;          /**< Its owner, or ::HM_NOBODY. */
    int32_t arm;           /**< An `HM_ARM_` constant, or ::HM_NONE while it has no type. */
    int32_t place;         /**< The place that it is in, or ::HM_NONE. */
    hm_point at;           /**< Its centre, while it is in play; on a grid or map, its place's. */
    int32_t facing;        /**< The way that it faces, or ::HM_NONE if it has no front. */
} hm_unit;

/** Fetches a unit. */
HM_API hm_status hm_unit_get(hm_unit *unit, const hm_state *state, int32_t id);

/** The id of the unit of that name, or ::HM_NONE. */
HM_API int32_t hm_unit_find(const hm_scenario *scenario, const char *name);

/** A square, a hex or a box. */
typedef struct hm_place {
    uint32_t size;    /**< `sizeof` this struct. */
    const char *name; /**< Such as `d4` or `Jackson`. */
    const char *meta; /**< Its `meta` map as JSON, or empty. */
    hm_point at;      /**< Its centre. */
    int32_t column;   /**< On a grid, from 0 in the west; else ::HM_NONE. */
    int32_t row;      /**< On a grid, from 0 in the south; else ::HM_NONE. */
} hm_place;

/** Fetches a place. */
HM_API hm_status hm_place_get(hm_place *place, const hm_state *state, int32_t index);

/** The index of the place of that name, or ::HM_NONE. */
HM_API int32_t hm_place_find(const hm_scenario *scenario, const char *name);

/** A way between two places of a map. */
typedef struct hm_link {
    uint32_t size;    /**< `sizeof` this struct. */
    const char *type; /**< Such as `road` or `rail`. */
    int32_t from;     /**< One place. */
    int32_t to;       /**< The other. */
} hm_link;

/** Fetches a link. */
HM_API hm_status hm_link_get(hm_link *link, const hm_state *state, int32_t index);

/** How to draw a feature. */
enum {
    HM_FEATURE_AREA = 0,  /**< Terrain: fill its outline. */
    HM_FEATURE_BAND = 1,  /**< Stroke its outline, an open line, `width` wide with round ends. */
    HM_FEATURE_MARKER = 2 /**< A headquarters, objective or counter: leave the ground visible. */
};

/** A piece of terrain or a marker. Draw features in order. */
typedef struct hm_feature {
    uint32_t size;      /**< `sizeof` this struct. */
    int32_t form;       /**< An `HM_FEATURE_` constant. */
    const char *type;   /**< Such as `woods` or `headquarters`. */
    const char *name;   /**< Its own name, or empty. */
    const char *symbol; /**< One character for its type, for a terminal. */
    const char *meta;   /**< Its `meta` map, or else its type's, as JSON; or empty. */
    uint32_t colour;    /**< As 0xRRGGBB. */
    int32_t side;       /**< Whose it is, or ::HM_NOBODY. */
    int32_t place;      /**< The place that it fills, or ::HM_NONE. */
    hm_point at;        /**< A point in it, for a label. */
    int32_t width;      /**< Of a band; else 0. */
} hm_feature;

/** Fetches a feature. */
HM_API hm_status hm_feature_get(hm_feature *feature, const hm_state *state, int32_t index);

/** The things that have outlines or attributes. */
enum {
    HM_OBJECT_GAME = 0,   /**< The game itself, whose index is 0. */
    HM_OBJECT_SIDE = 1,   /**< A side. */
    HM_OBJECT_UNIT = 2,   /**< A unit. */
    HM_OBJECT_PLACE = 3,  /**< A place. */
    HM_OBJECT_FEATURE = 4 /**< A feature. */
};

/** Lists the corners of a unit, a place, a feature or the table, and returns how many there are. A
 *  disc comes as a polygon. A unit on a grid or map has its place's outline. */
HM_API int32_t hm_outline(hm_point *points, int32_t capacity, const hm_state *state, int32_t object,
                          int32_t index);

/** A named value of the game, a side, a unit or a place. */
typedef struct hm_attribute {
    uint32_t size;    /**< `sizeof` this struct. */
    int32_t type;     /**< An `HM_VALUE_` constant. */
    const char *name; /**< Such as `hits`. */
    int32_t number;   /**< The value; for a word, its index among the words that it could be. */
    int32_t notable;  /**< 1 if it differs from the ordinary, and so deserves a marker. */
    char text[128];   /**< The value as English shows it. */
} hm_attribute;

/** How many attributes an object has. A view leaves out those that it does not know. */
HM_API int32_t hm_attribute_count(const hm_state *state, int32_t object, int32_t index);

/** Fetches attribute number @p nth of an object. */
HM_API hm_status hm_attribute_get(hm_attribute *attribute, const hm_state *state, int32_t object,
                                  int32_t index, int32_t nth);

/** Fetches an attribute by its name. ::HM_ERROR_UNAVAILABLE if the object has none such, and
 *  ::HM_ERROR_SECRET if this view does not know it. */
HM_API hm_status hm_attribute_find(hm_attribute *attribute, const hm_state *state, int32_t object,
                                   int32_t index, const char *name);

#ifdef __cplusplus
}
#endif
#endif
