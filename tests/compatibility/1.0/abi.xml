<abi-corpus version="2.1" soname="libhorsemusket.so.1">
<elf-function-symbols>
<elf-symbol name="hm_action_decode" version="HORSEMUSKET_1" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes"/>
<elf-symbol name="hm_action_encode" version="HORSEMUSKET_1" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes"/>
<elf-symbol name="hm_action_parse" version="HORSEMUSKET_1" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes"/>
<elf-symbol name="hm_action_text" version="HORSEMUSKET_1" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes"/>
<elf-symbol name="hm_apply" version="HORSEMUSKET_1" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes"/>
<elf-symbol name="hm_attribute_count" version="HORSEMUSKET_1" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes"/>
<elf-symbol name="hm_attribute_find" version="HORSEMUSKET_1" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes"/>
<elf-symbol name="hm_attribute_get" version="HORSEMUSKET_1" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes"/>
<elf-symbol name="hm_bot_choose" version="HORSEMUSKET_1" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes"/>
<elf-symbol name="hm_bot_free" version="HORSEMUSKET_1" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes"/>
<elf-symbol name="hm_bot_hint" version="HORSEMUSKET_1" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes"/>
<elf-symbol name="hm_bot_new" version="HORSEMUSKET_1" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes"/>
<elf-symbol name="hm_bot_start" version="HORSEMUSKET_1" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes"/>
<elf-symbol name="hm_bot_think" version="HORSEMUSKET_1" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes"/>
<elf-symbol name="hm_bundled_count" version="HORSEMUSKET_1" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes"/>
<elf-symbol name="hm_bundled_name" version="HORSEMUSKET_1" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes"/>
<elf-symbol name="hm_catalog_count" version="HORSEMUSKET_1" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes"/>
<elf-symbol name="hm_catalog_free" version="HORSEMUSKET_1" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes"/>
<elf-symbol name="hm_catalog_get" version="HORSEMUSKET_1" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes"/>
<elf-symbol name="hm_catalog_load" version="HORSEMUSKET_1" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes"/>
<elf-symbol name="hm_check" version="HORSEMUSKET_1" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes"/>
<elf-symbol name="hm_check_bytes" version="HORSEMUSKET_1" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes"/>
<elf-symbol name="hm_check_file" version="HORSEMUSKET_1" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes"/>
<elf-symbol name="hm_error_json" version="HORSEMUSKET_1" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes"/>
<elf-symbol name="hm_error_text" version="HORSEMUSKET_1" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes"/>
<elf-symbol name="hm_event_json" version="HORSEMUSKET_1" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes"/>
<elf-symbol name="hm_events_count" version="HORSEMUSKET_1" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes"/>
<elf-symbol name="hm_events_free" version="HORSEMUSKET_1" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes"/>
<elf-symbol name="hm_events_get" version="HORSEMUSKET_1" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes"/>
<elf-symbol name="hm_events_new" version="HORSEMUSKET_1" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes"/>
<elf-symbol name="hm_events_path" version="HORSEMUSKET_1" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes"/>
<elf-symbol name="hm_events_scenario" version="HORSEMUSKET_1" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes"/>
<elf-symbol name="hm_events_view" version="HORSEMUSKET_1" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes"/>
<elf-symbol name="hm_feature_get" version="HORSEMUSKET_1" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes"/>
<elf-symbol name="hm_fire_outline" version="HORSEMUSKET_1" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes"/>
<elf-symbol name="hm_legal" version="HORSEMUSKET_1" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes"/>
<elf-symbol name="hm_link_get" version="HORSEMUSKET_1" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes"/>
<elf-symbol name="hm_message_arg" version="HORSEMUSKET_1" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes"/>
<elf-symbol name="hm_message_format" version="HORSEMUSKET_1" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes"/>
<elf-symbol name="hm_message_json" version="HORSEMUSKET_1" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes"/>
<elf-symbol name="hm_message_text" version="HORSEMUSKET_1" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes"/>
<elf-symbol name="hm_nearest" version="HORSEMUSKET_1" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes"/>
<elf-symbol name="hm_odds_count" version="HORSEMUSKET_1" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes"/>
<elf-symbol name="hm_odds_events" version="HORSEMUSKET_1" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes"/>
<elf-symbol name="hm_odds_factors" version="HORSEMUSKET_1" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes"/>
<elf-symbol name="hm_odds_find" version="HORSEMUSKET_1" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes"/>
<elf-symbol name="hm_odds_free" version="HORSEMUSKET_1" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes"/>
<elf-symbol name="hm_odds_get" version="HORSEMUSKET_1" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes"/>
<elf-symbol name="hm_odds_json" version="HORSEMUSKET_1" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes"/>
<elf-symbol name="hm_odds_new" version="HORSEMUSKET_1" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes"/>
<elf-symbol name="hm_odds_state" version="HORSEMUSKET_1" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes"/>
<elf-symbol name="hm_odds_summary" version="HORSEMUSKET_1" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes"/>
<elf-symbol name="hm_outline" version="HORSEMUSKET_1" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes"/>
<elf-symbol name="hm_path" version="HORSEMUSKET_1" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes"/>
<elf-symbol name="hm_path_stretches" version="HORSEMUSKET_1" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes"/>
<elf-symbol name="hm_phase" version="HORSEMUSKET_1" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes"/>
<elf-symbol name="hm_phrase_count" version="HORSEMUSKET_1" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes"/>
<elf-symbol name="hm_phrase_get" version="HORSEMUSKET_1" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes"/>
<elf-symbol name="hm_place_find" version="HORSEMUSKET_1" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes"/>
<elf-symbol name="hm_place_get" version="HORSEMUSKET_1" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes"/>
<elf-symbol name="hm_prompt_get" version="HORSEMUSKET_1" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes"/>
<elf-symbol name="hm_reach_outline" version="HORSEMUSKET_1" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes"/>
<elf-symbol name="hm_record_action" version="HORSEMUSKET_1" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes"/>
<elf-symbol name="hm_record_apply" version="HORSEMUSKET_1" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes"/>
<elf-symbol name="hm_record_crossings" version="HORSEMUSKET_1" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes"/>
<elf-symbol name="hm_record_describe" version="HORSEMUSKET_1" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes"/>
<elf-symbol name="hm_record_free" version="HORSEMUSKET_1" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes"/>
<elf-symbol name="hm_record_load" version="HORSEMUSKET_1" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes"/>
<elf-symbol name="hm_record_new" version="HORSEMUSKET_1" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes"/>
<elf-symbol name="hm_record_parse" version="HORSEMUSKET_1" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes"/>
<elf-symbol name="hm_record_recall" version="HORSEMUSKET_1" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes"/>
<elf-symbol name="hm_record_redo" version="HORSEMUSKET_1" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes"/>
<elf-symbol name="hm_record_report" version="HORSEMUSKET_1" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes"/>
<elf-symbol name="hm_record_rng" version="HORSEMUSKET_1" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes"/>
<elf-symbol name="hm_record_save" version="HORSEMUSKET_1" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes"/>
<elf-symbol name="hm_record_seek" version="HORSEMUSKET_1" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes"/>
<elf-symbol name="hm_record_set_notes" version="HORSEMUSKET_1" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes"/>
<elf-symbol name="hm_record_set_seed" version="HORSEMUSKET_1" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes"/>
<elf-symbol name="hm_record_state" version="HORSEMUSKET_1" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes"/>
<elf-symbol name="hm_record_subgame" version="HORSEMUSKET_1" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes"/>
<elf-symbol name="hm_record_text" version="HORSEMUSKET_1" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes"/>
<elf-symbol name="hm_record_undo" version="HORSEMUSKET_1" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes"/>
<elf-symbol name="hm_record_verify" version="HORSEMUSKET_1" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes"/>
<elf-symbol name="hm_record_view" version="HORSEMUSKET_1" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes"/>
<elf-symbol name="hm_result_get" version="HORSEMUSKET_1" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes"/>
<elf-symbol name="hm_rng_below" version="HORSEMUSKET_1" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes"/>
<elf-symbol name="hm_rng_next" version="HORSEMUSKET_1" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes"/>
<elf-symbol name="hm_rng_seed" version="HORSEMUSKET_1" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes"/>
<elf-symbol name="hm_rng_seed_stream" version="HORSEMUSKET_1" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes"/>
<elf-symbol name="hm_roll" version="HORSEMUSKET_1" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes"/>
<elf-symbol name="hm_roll_factors" version="HORSEMUSKET_1" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes"/>
<elf-symbol name="hm_rule_set_name" version="HORSEMUSKET_1" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes"/>
<elf-symbol name="hm_scenario_describe" version="HORSEMUSKET_1" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes"/>
<elf-symbol name="hm_scenario_free" version="HORSEMUSKET_1" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes"/>
<elf-symbol name="hm_scenario_load" version="HORSEMUSKET_1" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes"/>
<elf-symbol name="hm_scenario_parse" version="HORSEMUSKET_1" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes"/>
<elf-symbol name="hm_scenario_retain" version="HORSEMUSKET_1" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes"/>
<elf-symbol name="hm_scenario_text" version="HORSEMUSKET_1" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes"/>
<elf-symbol name="hm_side_get" version="HORSEMUSKET_1" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes"/>
<elf-symbol name="hm_sight_get" version="HORSEMUSKET_1" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes"/>
<elf-symbol name="hm_state_clone" version="HORSEMUSKET_1" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes"/>
<elf-symbol name="hm_state_copy" version="HORSEMUSKET_1" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes"/>
<elf-symbol name="hm_state_decode" version="HORSEMUSKET_1" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes"/>
<elf-symbol name="hm_state_encode" version="HORSEMUSKET_1" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes"/>
<elf-symbol name="hm_state_free" version="HORSEMUSKET_1" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes"/>
<elf-symbol name="hm_state_guess" version="HORSEMUSKET_1" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes"/>
<elf-symbol name="hm_state_hash" version="HORSEMUSKET_1" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes"/>
<elf-symbol name="hm_state_json" version="HORSEMUSKET_1" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes"/>
<elf-symbol name="hm_state_new" version="HORSEMUSKET_1" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes"/>
<elf-symbol name="hm_state_scenario" version="HORSEMUSKET_1" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes"/>
<elf-symbol name="hm_state_svg" version="HORSEMUSKET_1" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes"/>
<elf-symbol name="hm_state_text" version="HORSEMUSKET_1" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes"/>
<elf-symbol name="hm_state_verify" version="HORSEMUSKET_1" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes"/>
<elf-symbol name="hm_state_view" version="HORSEMUSKET_1" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes"/>
<elf-symbol name="hm_state_viewer" version="HORSEMUSKET_1" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes"/>
<elf-symbol name="hm_string_json" version="HORSEMUSKET_1" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes"/>
<elf-symbol name="hm_subgame_report" version="HORSEMUSKET_1" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes"/>
<elf-symbol name="hm_subgame_text" version="HORSEMUSKET_1" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes"/>
<elf-symbol name="hm_table_get" version="HORSEMUSKET_1" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes"/>
<elf-symbol name="hm_to_act" version="HORSEMUSKET_1" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes"/>
<elf-symbol name="hm_turn" version="HORSEMUSKET_1" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes"/>
<elf-symbol name="hm_unit_find" version="HORSEMUSKET_1" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes"/>
<elf-symbol name="hm_unit_get" version="HORSEMUSKET_1" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes"/>
<elf-symbol name="hm_verb_count" version="HORSEMUSKET_1" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes"/>
<elf-symbol name="hm_verb_find" version="HORSEMUSKET_1" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes"/>
<elf-symbol name="hm_verb_get" version="HORSEMUSKET_1" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes"/>
<elf-symbol name="hm_verb_word" version="HORSEMUSKET_1" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes"/>
<elf-symbol name="hm_version" version="HORSEMUSKET_1" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes"/>
</elf-function-symbols>
<abi-instr address-size="64" path="horsemusket.h">
<function-decl name="hm_error_text" mangled-name="hm_error_text" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_error_text@@HORSEMUSKET_1">
<parameter type-id="type-id-23"/>
<parameter type-id="type-id-12"/>
<parameter type-id="type-id-26"/>
<return type-id="type-id-12"/>
</function-decl>
<function-decl name="hm_message_arg" mangled-name="hm_message_arg" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_message_arg@@HORSEMUSKET_1">
<parameter type-id="type-id-31"/>
<parameter type-id="type-id-30"/>
<parameter type-id="type-id-12"/>
<return type-id="type-id-10"/>
</function-decl>
<function-decl name="hm_message_text" mangled-name="hm_message_text" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_message_text@@HORSEMUSKET_1">
<parameter type-id="type-id-23"/>
<parameter type-id="type-id-12"/>
<parameter type-id="type-id-30"/>
<return type-id="type-id-12"/>
</function-decl>
<function-decl name="hm_message_format" mangled-name="hm_message_format" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_message_format@@HORSEMUSKET_1">
<parameter type-id="type-id-23"/>
<parameter type-id="type-id-12"/>
<parameter type-id="type-id-30"/>
<parameter type-id="type-id-14"/>
<return type-id="type-id-12"/>
</function-decl>
<function-decl name="hm_rng_seed" mangled-name="hm_rng_seed" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_rng_seed@@HORSEMUSKET_1">
<parameter type-id="type-id-36"/>
<parameter type-id="type-id-21"/>
<return type-id="type-id-37"/>
</function-decl>
<function-decl name="hm_rng_seed_stream" mangled-name="hm_rng_seed_stream" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_rng_seed_stream@@HORSEMUSKET_1">
<parameter type-id="type-id-36"/>
<parameter type-id="type-id-21"/>
<parameter type-id="type-id-21"/>
<return type-id="type-id-37"/>
</function-decl>
<function-decl name="hm_rng_next" mangled-name="hm_rng_next" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_rng_next@@HORSEMUSKET_1">
<parameter type-id="type-id-36"/>
<return type-id="type-id-21"/>
</function-decl>
<function-decl name="hm_rng_below" mangled-name="hm_rng_below" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_rng_below@@HORSEMUSKET_1">
<parameter type-id="type-id-36"/>
<parameter type-id="type-id-9"/>
<return type-id="type-id-9"/>
</function-decl>
<function-decl name="hm_version" mangled-name="hm_version" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_version@@HORSEMUSKET_1">
<return type-id="type-id-14"/>
</function-decl>
<function-decl name="hm_bot_new" mangled-name="hm_bot_new" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_bot_new@@HORSEMUSKET_1">
<parameter type-id="type-id-283"/>
<parameter type-id="type-id-275"/>
<parameter type-id="type-id-14"/>
<parameter type-id="type-id-116"/>
<return type-id="type-id-10"/>
</function-decl>
<function-decl name="hm_bot_free" mangled-name="hm_bot_free" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_bot_free@@HORSEMUSKET_1">
<parameter type-id="type-id-282"/>
<return type-id="type-id-37"/>
</function-decl>
<function-decl name="hm_bot_start" mangled-name="hm_bot_start" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_bot_start@@HORSEMUSKET_1">
<parameter type-id="type-id-282"/>
<parameter type-id="type-id-142"/>
<parameter type-id="type-id-36"/>
<return type-id="type-id-10"/>
</function-decl>
<function-decl name="hm_bot_think" mangled-name="hm_bot_think" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_bot_think@@HORSEMUSKET_1">
<parameter type-id="type-id-282"/>
<parameter type-id="type-id-12"/>
<return type-id="type-id-12"/>
</function-decl>
<function-decl name="hm_bot_hint" mangled-name="hm_bot_hint" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_bot_hint@@HORSEMUSKET_1">
<parameter type-id="type-id-287"/>
<parameter type-id="type-id-265"/>
<parameter type-id="type-id-12"/>
<return type-id="type-id-10"/>
</function-decl>
<function-decl name="hm_bot_choose" mangled-name="hm_bot_choose" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_bot_choose@@HORSEMUSKET_1">
<parameter type-id="type-id-107"/>
<parameter type-id="type-id-282"/>
<parameter type-id="type-id-142"/>
<parameter type-id="type-id-36"/>
<return type-id="type-id-10"/>
</function-decl>
<function-decl name="hm_legal" mangled-name="hm_legal" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_legal@@HORSEMUSKET_1">
<parameter type-id="type-id-107"/>
<parameter type-id="type-id-12"/>
<parameter type-id="type-id-142"/>
<return type-id="type-id-12"/>
</function-decl>
<function-decl name="hm_check" mangled-name="hm_check" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_check@@HORSEMUSKET_1">
<parameter type-id="type-id-142"/>
<parameter type-id="type-id-259"/>
<parameter type-id="type-id-116"/>
<return type-id="type-id-10"/>
</function-decl>
<function-decl name="hm_apply" mangled-name="hm_apply" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_apply@@HORSEMUSKET_1">
<parameter type-id="type-id-80"/>
<parameter type-id="type-id-142"/>
<parameter type-id="type-id-259"/>
<parameter type-id="type-id-285"/>
<parameter type-id="type-id-116"/>
<return type-id="type-id-10"/>
</function-decl>
<function-decl name="hm_roll" mangled-name="hm_roll" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_roll@@HORSEMUSKET_1">
<parameter type-id="type-id-107"/>
<parameter type-id="type-id-142"/>
<parameter type-id="type-id-36"/>
<return type-id="type-id-10"/>
</function-decl>
<function-decl name="hm_roll_factors" mangled-name="hm_roll_factors" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_roll_factors@@HORSEMUSKET_1">
<parameter type-id="type-id-285"/>
<parameter type-id="type-id-142"/>
<return type-id="type-id-10"/>
</function-decl>
<function-decl name="hm_action_parse" mangled-name="hm_action_parse" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_action_parse@@HORSEMUSKET_1">
<parameter type-id="type-id-107"/>
<parameter type-id="type-id-142"/>
<parameter type-id="type-id-14"/>
<parameter type-id="type-id-116"/>
<return type-id="type-id-10"/>
</function-decl>
<function-decl name="hm_action_text" mangled-name="hm_action_text" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_action_text@@HORSEMUSKET_1">
<parameter type-id="type-id-23"/>
<parameter type-id="type-id-12"/>
<parameter type-id="type-id-275"/>
<parameter type-id="type-id-259"/>
<return type-id="type-id-12"/>
</function-decl>
<function-decl name="hm_attribute_count" mangled-name="hm_attribute_count" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_attribute_count@@HORSEMUSKET_1">
<parameter type-id="type-id-142"/>
<parameter type-id="type-id-12"/>
<parameter type-id="type-id-12"/>
<return type-id="type-id-12"/>
</function-decl>
<function-decl name="hm_attribute_get" mangled-name="hm_attribute_get" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_attribute_get@@HORSEMUSKET_1">
<parameter type-id="type-id-323"/>
<parameter type-id="type-id-142"/>
<parameter type-id="type-id-12"/>
<parameter type-id="type-id-12"/>
<parameter type-id="type-id-12"/>
<return type-id="type-id-10"/>
</function-decl>
<function-decl name="hm_attribute_find" mangled-name="hm_attribute_find" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_attribute_find@@HORSEMUSKET_1">
<parameter type-id="type-id-323"/>
<parameter type-id="type-id-142"/>
<parameter type-id="type-id-12"/>
<parameter type-id="type-id-12"/>
<parameter type-id="type-id-14"/>
<return type-id="type-id-10"/>
</function-decl>
<function-decl name="hm_rule_set_name" mangled-name="hm_rule_set_name" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_rule_set_name@@HORSEMUSKET_1">
<parameter type-id="type-id-12"/>
<return type-id="type-id-14"/>
</function-decl>
<function-decl name="hm_catalog_load" mangled-name="hm_catalog_load" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_catalog_load@@HORSEMUSKET_1">
<parameter type-id="type-id-337"/>
<parameter type-id="type-id-14"/>
<parameter type-id="type-id-335"/>
<parameter type-id="type-id-116"/>
<return type-id="type-id-10"/>
</function-decl>
<function-decl name="hm_catalog_free" mangled-name="hm_catalog_free" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_catalog_free@@HORSEMUSKET_1">
<parameter type-id="type-id-336"/>
<return type-id="type-id-37"/>
</function-decl>
<function-decl name="hm_catalog_count" mangled-name="hm_catalog_count" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_catalog_count@@HORSEMUSKET_1">
<parameter type-id="type-id-333"/>
<parameter type-id="type-id-14"/>
<return type-id="type-id-12"/>
</function-decl>
<function-decl name="hm_catalog_get" mangled-name="hm_catalog_get" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_catalog_get@@HORSEMUSKET_1">
<parameter type-id="type-id-328"/>
<parameter type-id="type-id-333"/>
<parameter type-id="type-id-14"/>
<parameter type-id="type-id-12"/>
<return type-id="type-id-10"/>
</function-decl>
<function-decl name="hm_check_file" mangled-name="hm_check_file" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_check_file@@HORSEMUSKET_1">
<parameter type-id="type-id-340"/>
<parameter type-id="type-id-14"/>
<parameter type-id="type-id-335"/>
<parameter type-id="type-id-116"/>
<return type-id="type-id-10"/>
</function-decl>
<function-decl name="hm_check_bytes" mangled-name="hm_check_bytes" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_check_bytes@@HORSEMUSKET_1">
<parameter type-id="type-id-340"/>
<parameter type-id="type-id-14"/>
<parameter type-id="type-id-12"/>
<parameter type-id="type-id-335"/>
<parameter type-id="type-id-116"/>
<return type-id="type-id-10"/>
</function-decl>
<function-decl name="hm_events_new" mangled-name="hm_events_new" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_events_new@@HORSEMUSKET_1">
<parameter type-id="type-id-346"/>
<parameter type-id="type-id-275"/>
<return type-id="type-id-10"/>
</function-decl>
<function-decl name="hm_events_free" mangled-name="hm_events_free" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_events_free@@HORSEMUSKET_1">
<parameter type-id="type-id-285"/>
<return type-id="type-id-37"/>
</function-decl>
<function-decl name="hm_events_scenario" mangled-name="hm_events_scenario" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_events_scenario@@HORSEMUSKET_1">
<parameter type-id="type-id-344"/>
<return type-id="type-id-275"/>
</function-decl>
<function-decl name="hm_events_count" mangled-name="hm_events_count" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_events_count@@HORSEMUSKET_1">
<parameter type-id="type-id-344"/>
<return type-id="type-id-12"/>
</function-decl>
<function-decl name="hm_events_get" mangled-name="hm_events_get" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_events_get@@HORSEMUSKET_1">
<parameter type-id="type-id-345"/>
<parameter type-id="type-id-344"/>
<parameter type-id="type-id-12"/>
<return type-id="type-id-10"/>
</function-decl>
<function-decl name="hm_events_path" mangled-name="hm_events_path" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_events_path@@HORSEMUSKET_1">
<parameter type-id="type-id-94"/>
<parameter type-id="type-id-12"/>
<parameter type-id="type-id-344"/>
<parameter type-id="type-id-12"/>
<return type-id="type-id-12"/>
</function-decl>
<function-decl name="hm_events_view" mangled-name="hm_events_view" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_events_view@@HORSEMUSKET_1">
<parameter type-id="type-id-285"/>
<parameter type-id="type-id-344"/>
<parameter type-id="type-id-12"/>
<return type-id="type-id-10"/>
</function-decl>
<function-decl name="hm_phrase_count" mangled-name="hm_phrase_count" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_phrase_count@@HORSEMUSKET_1">
<return type-id="type-id-12"/>
</function-decl>
<function-decl name="hm_phrase_get" mangled-name="hm_phrase_get" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_phrase_get@@HORSEMUSKET_1">
<parameter type-id="type-id-349"/>
<parameter type-id="type-id-12"/>
<return type-id="type-id-10"/>
</function-decl>
<function-decl name="hm_scenario_load" mangled-name="hm_scenario_load" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_scenario_load@@HORSEMUSKET_1">
<parameter type-id="type-id-352"/>
<parameter type-id="type-id-14"/>
<parameter type-id="type-id-335"/>
<parameter type-id="type-id-116"/>
<return type-id="type-id-10"/>
</function-decl>
<function-decl name="hm_scenario_parse" mangled-name="hm_scenario_parse" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_scenario_parse@@HORSEMUSKET_1">
<parameter type-id="type-id-352"/>
<parameter type-id="type-id-14"/>
<parameter type-id="type-id-12"/>
<parameter type-id="type-id-335"/>
<parameter type-id="type-id-116"/>
<return type-id="type-id-10"/>
</function-decl>
<function-decl name="hm_scenario_retain" mangled-name="hm_scenario_retain" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_scenario_retain@@HORSEMUSKET_1">
<parameter type-id="type-id-275"/>
<return type-id="type-id-89"/>
</function-decl>
<function-decl name="hm_scenario_free" mangled-name="hm_scenario_free" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_scenario_free@@HORSEMUSKET_1">
<parameter type-id="type-id-89"/>
<return type-id="type-id-37"/>
</function-decl>
<function-decl name="hm_scenario_describe" mangled-name="hm_scenario_describe" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_scenario_describe@@HORSEMUSKET_1">
<parameter type-id="type-id-353"/>
<parameter type-id="type-id-275"/>
<return type-id="type-id-10"/>
</function-decl>
<function-decl name="hm_scenario_text" mangled-name="hm_scenario_text" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_scenario_text@@HORSEMUSKET_1">
<parameter type-id="type-id-23"/>
<parameter type-id="type-id-12"/>
<parameter type-id="type-id-275"/>
<return type-id="type-id-12"/>
</function-decl>
<function-decl name="hm_reach_outline" mangled-name="hm_reach_outline" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_reach_outline@@HORSEMUSKET_1">
<parameter type-id="type-id-94"/>
<parameter type-id="type-id-12"/>
<parameter type-id="type-id-142"/>
<parameter type-id="type-id-12"/>
<return type-id="type-id-12"/>
</function-decl>
<function-decl name="hm_fire_outline" mangled-name="hm_fire_outline" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_fire_outline@@HORSEMUSKET_1">
<parameter type-id="type-id-94"/>
<parameter type-id="type-id-12"/>
<parameter type-id="type-id-142"/>
<parameter type-id="type-id-12"/>
<return type-id="type-id-12"/>
</function-decl>
<function-decl name="hm_sight_get" mangled-name="hm_sight_get" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_sight_get@@HORSEMUSKET_1">
<parameter type-id="type-id-293"/>
<parameter type-id="type-id-142"/>
<parameter type-id="type-id-12"/>
<parameter type-id="type-id-12"/>
<parameter type-id="type-id-12"/>
<return type-id="type-id-10"/>
</function-decl>
<function-decl name="hm_path" mangled-name="hm_path" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_path@@HORSEMUSKET_1">
<parameter type-id="type-id-94"/>
<parameter type-id="type-id-12"/>
<parameter type-id="type-id-142"/>
<return type-id="type-id-12"/>
</function-decl>
<function-decl name="hm_path_stretches" mangled-name="hm_path_stretches" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_path_stretches@@HORSEMUSKET_1">
<parameter type-id="type-id-122"/>
<parameter type-id="type-id-12"/>
<parameter type-id="type-id-142"/>
<parameter type-id="type-id-259"/>
<return type-id="type-id-12"/>
</function-decl>
<function-decl name="hm_nearest" mangled-name="hm_nearest" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_nearest@@HORSEMUSKET_1">
<parameter type-id="type-id-107"/>
<parameter type-id="type-id-142"/>
<parameter type-id="type-id-259"/>
<parameter type-id="type-id-116"/>
<return type-id="type-id-10"/>
</function-decl>
<function-decl name="hm_state_new" mangled-name="hm_state_new" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_state_new@@HORSEMUSKET_1">
<parameter type-id="type-id-360"/>
<parameter type-id="type-id-275"/>
<return type-id="type-id-10"/>
</function-decl>
<function-decl name="hm_state_clone" mangled-name="hm_state_clone" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_state_clone@@HORSEMUSKET_1">
<parameter type-id="type-id-360"/>
<parameter type-id="type-id-142"/>
<return type-id="type-id-10"/>
</function-decl>
<function-decl name="hm_state_copy" mangled-name="hm_state_copy" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_state_copy@@HORSEMUSKET_1">
<parameter type-id="type-id-80"/>
<parameter type-id="type-id-142"/>
<return type-id="type-id-10"/>
</function-decl>
<function-decl name="hm_state_free" mangled-name="hm_state_free" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_state_free@@HORSEMUSKET_1">
<parameter type-id="type-id-80"/>
<return type-id="type-id-37"/>
</function-decl>
<function-decl name="hm_state_scenario" mangled-name="hm_state_scenario" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_state_scenario@@HORSEMUSKET_1">
<parameter type-id="type-id-142"/>
<return type-id="type-id-275"/>
</function-decl>
<function-decl name="hm_state_hash" mangled-name="hm_state_hash" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_state_hash@@HORSEMUSKET_1">
<parameter type-id="type-id-142"/>
<return type-id="type-id-21"/>
</function-decl>
<function-decl name="hm_state_verify" mangled-name="hm_state_verify" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_state_verify@@HORSEMUSKET_1">
<parameter type-id="type-id-142"/>
<parameter type-id="type-id-116"/>
<return type-id="type-id-10"/>
</function-decl>
<function-decl name="hm_to_act" mangled-name="hm_to_act" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_to_act@@HORSEMUSKET_1">
<parameter type-id="type-id-142"/>
<return type-id="type-id-12"/>
</function-decl>
<function-decl name="hm_turn" mangled-name="hm_turn" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_turn@@HORSEMUSKET_1">
<parameter type-id="type-id-142"/>
<return type-id="type-id-12"/>
</function-decl>
<function-decl name="hm_phase" mangled-name="hm_phase" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_phase@@HORSEMUSKET_1">
<parameter type-id="type-id-142"/>
<return type-id="type-id-14"/>
</function-decl>
<function-decl name="hm_prompt_get" mangled-name="hm_prompt_get" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_prompt_get@@HORSEMUSKET_1">
<parameter type-id="type-id-358"/>
<parameter type-id="type-id-142"/>
<return type-id="type-id-10"/>
</function-decl>
<function-decl name="hm_result_get" mangled-name="hm_result_get" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_result_get@@HORSEMUSKET_1">
<parameter type-id="type-id-359"/>
<parameter type-id="type-id-142"/>
<return type-id="type-id-10"/>
</function-decl>
<function-decl name="hm_subgame_text" mangled-name="hm_subgame_text" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_subgame_text@@HORSEMUSKET_1">
<parameter type-id="type-id-23"/>
<parameter type-id="type-id-12"/>
<parameter type-id="type-id-142"/>
<return type-id="type-id-12"/>
</function-decl>
<function-decl name="hm_subgame_report" mangled-name="hm_subgame_report" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_subgame_report@@HORSEMUSKET_1">
<parameter type-id="type-id-107"/>
<parameter type-id="type-id-142"/>
<parameter type-id="type-id-142"/>
<parameter type-id="type-id-116"/>
<return type-id="type-id-10"/>
</function-decl>
<function-decl name="hm_table_get" mangled-name="hm_table_get" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_table_get@@HORSEMUSKET_1">
<parameter type-id="type-id-377"/>
<parameter type-id="type-id-142"/>
<return type-id="type-id-10"/>
</function-decl>
<function-decl name="hm_side_get" mangled-name="hm_side_get" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_side_get@@HORSEMUSKET_1">
<parameter type-id="type-id-376"/>
<parameter type-id="type-id-142"/>
<parameter type-id="type-id-12"/>
<return type-id="type-id-10"/>
</function-decl>
<function-decl name="hm_unit_get" mangled-name="hm_unit_get" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_unit_get@@HORSEMUSKET_1">
<parameter type-id="type-id-378"/>
<parameter type-id="type-id-142"/>
<parameter type-id="type-id-12"/>
<return type-id="type-id-10"/>
</function-decl>
<function-decl name="hm_unit_find" mangled-name="hm_unit_find" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_unit_find@@HORSEMUSKET_1">
<parameter type-id="type-id-275"/>
<parameter type-id="type-id-14"/>
<return type-id="type-id-12"/>
</function-decl>
<function-decl name="hm_place_get" mangled-name="hm_place_get" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_place_get@@HORSEMUSKET_1">
<parameter type-id="type-id-375"/>
<parameter type-id="type-id-142"/>
<parameter type-id="type-id-12"/>
<return type-id="type-id-10"/>
</function-decl>
<function-decl name="hm_place_find" mangled-name="hm_place_find" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_place_find@@HORSEMUSKET_1">
<parameter type-id="type-id-275"/>
<parameter type-id="type-id-14"/>
<return type-id="type-id-12"/>
</function-decl>
<function-decl name="hm_link_get" mangled-name="hm_link_get" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_link_get@@HORSEMUSKET_1">
<parameter type-id="type-id-374"/>
<parameter type-id="type-id-142"/>
<parameter type-id="type-id-12"/>
<return type-id="type-id-10"/>
</function-decl>
<function-decl name="hm_feature_get" mangled-name="hm_feature_get" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_feature_get@@HORSEMUSKET_1">
<parameter type-id="type-id-373"/>
<parameter type-id="type-id-142"/>
<parameter type-id="type-id-12"/>
<return type-id="type-id-10"/>
</function-decl>
<function-decl name="hm_outline" mangled-name="hm_outline" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_outline@@HORSEMUSKET_1">
<parameter type-id="type-id-94"/>
<parameter type-id="type-id-12"/>
<parameter type-id="type-id-142"/>
<parameter type-id="type-id-12"/>
<parameter type-id="type-id-12"/>
<return type-id="type-id-12"/>
</function-decl>
<function-decl name="hm_verb_count" mangled-name="hm_verb_count" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_verb_count@@HORSEMUSKET_1">
<parameter type-id="type-id-275"/>
<return type-id="type-id-12"/>
</function-decl>
<function-decl name="hm_verb_get" mangled-name="hm_verb_get" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_verb_get@@HORSEMUSKET_1">
<parameter type-id="type-id-383"/>
<parameter type-id="type-id-275"/>
<parameter type-id="type-id-12"/>
<return type-id="type-id-10"/>
</function-decl>
<function-decl name="hm_verb_find" mangled-name="hm_verb_find" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_verb_find@@HORSEMUSKET_1">
<parameter type-id="type-id-275"/>
<parameter type-id="type-id-14"/>
<return type-id="type-id-12"/>
</function-decl>
<function-decl name="hm_verb_word" mangled-name="hm_verb_word" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_verb_word@@HORSEMUSKET_1">
<parameter type-id="type-id-275"/>
<parameter type-id="type-id-12"/>
<parameter type-id="type-id-12"/>
<parameter type-id="type-id-12"/>
<return type-id="type-id-14"/>
</function-decl>
<function-decl name="hm_state_view" mangled-name="hm_state_view" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_state_view@@HORSEMUSKET_1">
<parameter type-id="type-id-80"/>
<parameter type-id="type-id-142"/>
<parameter type-id="type-id-12"/>
<return type-id="type-id-10"/>
</function-decl>
<function-decl name="hm_state_viewer" mangled-name="hm_state_viewer" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_state_viewer@@HORSEMUSKET_1">
<parameter type-id="type-id-142"/>
<return type-id="type-id-12"/>
</function-decl>
<function-decl name="hm_state_guess" mangled-name="hm_state_guess" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_state_guess@@HORSEMUSKET_1">
<parameter type-id="type-id-80"/>
<parameter type-id="type-id-142"/>
<parameter type-id="type-id-36"/>
<return type-id="type-id-10"/>
</function-decl>
<function-decl name="hm_bundled_count" mangled-name="hm_bundled_count" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_bundled_count@@HORSEMUSKET_1">
<return type-id="type-id-12"/>
</function-decl>
<function-decl name="hm_bundled_name" mangled-name="hm_bundled_name" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_bundled_name@@HORSEMUSKET_1">
<parameter type-id="type-id-23"/>
<parameter type-id="type-id-12"/>
<parameter type-id="type-id-12"/>
<return type-id="type-id-12"/>
</function-decl>
<function-decl name="hm_odds_new" mangled-name="hm_odds_new" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_odds_new@@HORSEMUSKET_1">
<parameter type-id="type-id-426"/>
<parameter type-id="type-id-275"/>
<return type-id="type-id-10"/>
</function-decl>
<function-decl name="hm_odds_free" mangled-name="hm_odds_free" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_odds_free@@HORSEMUSKET_1">
<parameter type-id="type-id-425"/>
<return type-id="type-id-37"/>
</function-decl>
<function-decl name="hm_odds_find" mangled-name="hm_odds_find" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_odds_find@@HORSEMUSKET_1">
<parameter type-id="type-id-425"/>
<parameter type-id="type-id-142"/>
<parameter type-id="type-id-259"/>
<parameter type-id="type-id-424"/>
<parameter type-id="type-id-116"/>
<return type-id="type-id-10"/>
</function-decl>
<function-decl name="hm_odds_count" mangled-name="hm_odds_count" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_odds_count@@HORSEMUSKET_1">
<parameter type-id="type-id-422"/>
<return type-id="type-id-12"/>
</function-decl>
<function-decl name="hm_odds_get" mangled-name="hm_odds_get" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_odds_get@@HORSEMUSKET_1">
<parameter type-id="type-id-427"/>
<parameter type-id="type-id-422"/>
<parameter type-id="type-id-12"/>
<return type-id="type-id-10"/>
</function-decl>
<function-decl name="hm_odds_summary" mangled-name="hm_odds_summary" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_odds_summary@@HORSEMUSKET_1">
<parameter type-id="type-id-23"/>
<parameter type-id="type-id-12"/>
<parameter type-id="type-id-422"/>
<parameter type-id="type-id-12"/>
<return type-id="type-id-12"/>
</function-decl>
<function-decl name="hm_odds_events" mangled-name="hm_odds_events" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_odds_events@@HORSEMUSKET_1">
<parameter type-id="type-id-285"/>
<parameter type-id="type-id-422"/>
<parameter type-id="type-id-12"/>
<return type-id="type-id-10"/>
</function-decl>
<function-decl name="hm_odds_state" mangled-name="hm_odds_state" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_odds_state@@HORSEMUSKET_1">
<parameter type-id="type-id-80"/>
<parameter type-id="type-id-422"/>
<parameter type-id="type-id-12"/>
<return type-id="type-id-10"/>
</function-decl>
<function-decl name="hm_odds_factors" mangled-name="hm_odds_factors" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_odds_factors@@HORSEMUSKET_1">
<parameter type-id="type-id-285"/>
<parameter type-id="type-id-422"/>
<return type-id="type-id-10"/>
</function-decl>
<function-decl name="hm_record_crossings" mangled-name="hm_record_crossings" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_record_crossings@@HORSEMUSKET_1">
<parameter type-id="type-id-436"/>
<parameter type-id="type-id-12"/>
<return type-id="type-id-12"/>
</function-decl>
<function-decl name="hm_action_encode" mangled-name="hm_action_encode" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_action_encode@@HORSEMUSKET_1">
<parameter type-id="type-id-439"/>
<parameter type-id="type-id-12"/>
<parameter type-id="type-id-275"/>
<parameter type-id="type-id-259"/>
<return type-id="type-id-12"/>
</function-decl>
<function-decl name="hm_state_encode" mangled-name="hm_state_encode" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_state_encode@@HORSEMUSKET_1">
<parameter type-id="type-id-439"/>
<parameter type-id="type-id-12"/>
<parameter type-id="type-id-142"/>
<return type-id="type-id-12"/>
</function-decl>
<function-decl name="hm_action_decode" mangled-name="hm_action_decode" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_action_decode@@HORSEMUSKET_1">
<parameter type-id="type-id-107"/>
<parameter type-id="type-id-275"/>
<parameter type-id="type-id-438"/>
<parameter type-id="type-id-12"/>
<parameter type-id="type-id-116"/>
<return type-id="type-id-10"/>
</function-decl>
<function-decl name="hm_state_decode" mangled-name="hm_state_decode" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_state_decode@@HORSEMUSKET_1">
<parameter type-id="type-id-80"/>
<parameter type-id="type-id-438"/>
<parameter type-id="type-id-12"/>
<parameter type-id="type-id-116"/>
<return type-id="type-id-10"/>
</function-decl>
<function-decl name="hm_record_new" mangled-name="hm_record_new" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_record_new@@HORSEMUSKET_1">
<parameter type-id="type-id-443"/>
<parameter type-id="type-id-275"/>
<return type-id="type-id-10"/>
</function-decl>
<function-decl name="hm_record_free" mangled-name="hm_record_free" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_record_free@@HORSEMUSKET_1">
<parameter type-id="type-id-431"/>
<return type-id="type-id-37"/>
</function-decl>
<function-decl name="hm_record_state" mangled-name="hm_record_state" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_record_state@@HORSEMUSKET_1">
<parameter type-id="type-id-436"/>
<return type-id="type-id-142"/>
</function-decl>
<function-decl name="hm_record_describe" mangled-name="hm_record_describe" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_record_describe@@HORSEMUSKET_1">
<parameter type-id="type-id-444"/>
<parameter type-id="type-id-436"/>
<return type-id="type-id-10"/>
</function-decl>
<function-decl name="hm_record_set_seed" mangled-name="hm_record_set_seed" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_record_set_seed@@HORSEMUSKET_1">
<parameter type-id="type-id-431"/>
<parameter type-id="type-id-21"/>
<return type-id="type-id-10"/>
</function-decl>
<function-decl name="hm_record_rng" mangled-name="hm_record_rng" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_record_rng@@HORSEMUSKET_1">
<parameter type-id="type-id-36"/>
<parameter type-id="type-id-436"/>
<return type-id="type-id-10"/>
</function-decl>
<function-decl name="hm_record_set_notes" mangled-name="hm_record_set_notes" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_record_set_notes@@HORSEMUSKET_1">
<parameter type-id="type-id-431"/>
<parameter type-id="type-id-14"/>
<return type-id="type-id-10"/>
</function-decl>
<function-decl name="hm_record_verify" mangled-name="hm_record_verify" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_record_verify@@HORSEMUSKET_1">
<parameter type-id="type-id-442"/>
<parameter type-id="type-id-436"/>
<parameter type-id="type-id-116"/>
<return type-id="type-id-10"/>
</function-decl>
<function-decl name="hm_record_load" mangled-name="hm_record_load" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_record_load@@HORSEMUSKET_1">
<parameter type-id="type-id-443"/>
<parameter type-id="type-id-14"/>
<parameter type-id="type-id-335"/>
<parameter type-id="type-id-116"/>
<return type-id="type-id-10"/>
</function-decl>
<function-decl name="hm_record_parse" mangled-name="hm_record_parse" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_record_parse@@HORSEMUSKET_1">
<parameter type-id="type-id-443"/>
<parameter type-id="type-id-14"/>
<parameter type-id="type-id-12"/>
<parameter type-id="type-id-335"/>
<parameter type-id="type-id-116"/>
<return type-id="type-id-10"/>
</function-decl>
<function-decl name="hm_record_text" mangled-name="hm_record_text" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_record_text@@HORSEMUSKET_1">
<parameter type-id="type-id-23"/>
<parameter type-id="type-id-12"/>
<parameter type-id="type-id-436"/>
<return type-id="type-id-12"/>
</function-decl>
<function-decl name="hm_record_save" mangled-name="hm_record_save" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_record_save@@HORSEMUSKET_1">
<parameter type-id="type-id-436"/>
<parameter type-id="type-id-14"/>
<parameter type-id="type-id-116"/>
<return type-id="type-id-10"/>
</function-decl>
<function-decl name="hm_record_apply" mangled-name="hm_record_apply" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_record_apply@@HORSEMUSKET_1">
<parameter type-id="type-id-431"/>
<parameter type-id="type-id-259"/>
<parameter type-id="type-id-285"/>
<parameter type-id="type-id-116"/>
<return type-id="type-id-10"/>
</function-decl>
<function-decl name="hm_record_seek" mangled-name="hm_record_seek" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_record_seek@@HORSEMUSKET_1">
<parameter type-id="type-id-431"/>
<parameter type-id="type-id-12"/>
<return type-id="type-id-10"/>
</function-decl>
<function-decl name="hm_record_undo" mangled-name="hm_record_undo" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_record_undo@@HORSEMUSKET_1">
<parameter type-id="type-id-431"/>
<return type-id="type-id-10"/>
</function-decl>
<function-decl name="hm_record_redo" mangled-name="hm_record_redo" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_record_redo@@HORSEMUSKET_1">
<parameter type-id="type-id-431"/>
<parameter type-id="type-id-285"/>
<return type-id="type-id-10"/>
</function-decl>
<function-decl name="hm_record_action" mangled-name="hm_record_action" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_record_action@@HORSEMUSKET_1">
<parameter type-id="type-id-107"/>
<parameter type-id="type-id-436"/>
<parameter type-id="type-id-12"/>
<return type-id="type-id-10"/>
</function-decl>
<function-decl name="hm_record_recall" mangled-name="hm_record_recall" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_record_recall@@HORSEMUSKET_1">
<parameter type-id="type-id-80"/>
<parameter type-id="type-id-285"/>
<parameter type-id="type-id-436"/>
<parameter type-id="type-id-12"/>
<return type-id="type-id-10"/>
</function-decl>
<function-decl name="hm_record_subgame" mangled-name="hm_record_subgame" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_record_subgame@@HORSEMUSKET_1">
<parameter type-id="type-id-443"/>
<parameter type-id="type-id-431"/>
<parameter type-id="type-id-116"/>
<return type-id="type-id-10"/>
</function-decl>
<function-decl name="hm_record_report" mangled-name="hm_record_report" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_record_report@@HORSEMUSKET_1">
<parameter type-id="type-id-431"/>
<parameter type-id="type-id-116"/>
<return type-id="type-id-10"/>
</function-decl>
<function-decl name="hm_record_view" mangled-name="hm_record_view" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_record_view@@HORSEMUSKET_1">
<parameter type-id="type-id-443"/>
<parameter type-id="type-id-436"/>
<parameter type-id="type-id-12"/>
<return type-id="type-id-10"/>
</function-decl>
<function-decl name="hm_message_json" mangled-name="hm_message_json" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_message_json@@HORSEMUSKET_1">
<parameter type-id="type-id-23"/>
<parameter type-id="type-id-12"/>
<parameter type-id="type-id-30"/>
<return type-id="type-id-12"/>
</function-decl>
<function-decl name="hm_error_json" mangled-name="hm_error_json" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_error_json@@HORSEMUSKET_1">
<parameter type-id="type-id-23"/>
<parameter type-id="type-id-12"/>
<parameter type-id="type-id-26"/>
<return type-id="type-id-12"/>
</function-decl>
<function-decl name="hm_event_json" mangled-name="hm_event_json" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_event_json@@HORSEMUSKET_1">
<parameter type-id="type-id-23"/>
<parameter type-id="type-id-12"/>
<parameter type-id="type-id-344"/>
<parameter type-id="type-id-12"/>
<parameter type-id="type-id-142"/>
<return type-id="type-id-12"/>
</function-decl>
<function-decl name="hm_string_json" mangled-name="hm_string_json" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_string_json@@HORSEMUSKET_1">
<parameter type-id="type-id-23"/>
<parameter type-id="type-id-12"/>
<parameter type-id="type-id-14"/>
<return type-id="type-id-12"/>
</function-decl>
<function-decl name="hm_odds_json" mangled-name="hm_odds_json" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_odds_json@@HORSEMUSKET_1">
<parameter type-id="type-id-23"/>
<parameter type-id="type-id-12"/>
<parameter type-id="type-id-422"/>
<return type-id="type-id-12"/>
</function-decl>
<function-decl name="hm_state_json" mangled-name="hm_state_json" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_state_json@@HORSEMUSKET_1">
<parameter type-id="type-id-23"/>
<parameter type-id="type-id-12"/>
<parameter type-id="type-id-142"/>
<parameter type-id="type-id-259"/>
<parameter type-id="type-id-12"/>
<return type-id="type-id-12"/>
</function-decl>
<function-decl name="hm_state_svg" mangled-name="hm_state_svg" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_state_svg@@HORSEMUSKET_1">
<parameter type-id="type-id-23"/>
<parameter type-id="type-id-12"/>
<parameter type-id="type-id-142"/>
<parameter type-id="type-id-344"/>
<parameter type-id="type-id-448"/>
<return type-id="type-id-12"/>
</function-decl>
<function-decl name="hm_state_text" mangled-name="hm_state_text" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_state_text@@HORSEMUSKET_1">
<parameter type-id="type-id-23"/>
<parameter type-id="type-id-12"/>
<parameter type-id="type-id-142"/>
<parameter type-id="type-id-452"/>
<return type-id="type-id-12"/>
</function-decl>
<pointer-type-def type-id="type-id-1" size-in-bits="64" id="type-id-23"/>
<typedef-decl name="int32_t" type-id="type-id-16" id="type-id-12"/>
<pointer-type-def type-id="type-id-25" size-in-bits="64" id="type-id-26"/>
<pointer-type-def type-id="type-id-28" size-in-bits="64" id="type-id-31"/>
<pointer-type-def type-id="type-id-29" size-in-bits="64" id="type-id-30"/>
<typedef-decl name="hm_status" type-id="type-id-12" id="type-id-10"/>
<pointer-type-def type-id="type-id-24" size-in-bits="64" id="type-id-14"/>
<pointer-type-def type-id="type-id-34" size-in-bits="64" id="type-id-36"/>
<typedef-decl name="uint64_t" type-id="type-id-19" id="type-id-21"/>
<type-decl name="void" id="type-id-37"/>
<typedef-decl name="uint32_t" type-id="type-id-18" id="type-id-9"/>
<pointer-type-def type-id="type-id-282" size-in-bits="64" id="type-id-283"/>
<pointer-type-def type-id="type-id-274" size-in-bits="64" id="type-id-275"/>
<pointer-type-def type-id="type-id-20" size-in-bits="64" id="type-id-116"/>
<pointer-type-def type-id="type-id-217" size-in-bits="64" id="type-id-282"/>
<pointer-type-def type-id="type-id-276" size-in-bits="64" id="type-id-142"/>
<pointer-type-def type-id="type-id-225" size-in-bits="64" id="type-id-287"/>
<pointer-type-def type-id="type-id-264" size-in-bits="64" id="type-id-265"/>
<pointer-type-def type-id="type-id-85" size-in-bits="64" id="type-id-107"/>
<pointer-type-def type-id="type-id-258" size-in-bits="64" id="type-id-259"/>
<pointer-type-def type-id="type-id-241" size-in-bits="64" id="type-id-80"/>
<pointer-type-def type-id="type-id-221" size-in-bits="64" id="type-id-285"/>
<pointer-type-def type-id="type-id-322" size-in-bits="64" id="type-id-323"/>
<pointer-type-def type-id="type-id-336" size-in-bits="64" id="type-id-337"/>
<pointer-type-def type-id="type-id-334" size-in-bits="64" id="type-id-335"/>
<pointer-type-def type-id="type-id-329" size-in-bits="64" id="type-id-336"/>
<pointer-type-def type-id="type-id-332" size-in-bits="64" id="type-id-333"/>
<pointer-type-def type-id="type-id-330" size-in-bits="64" id="type-id-328"/>
<pointer-type-def type-id="type-id-339" size-in-bits="64" id="type-id-340"/>
<pointer-type-def type-id="type-id-285" size-in-bits="64" id="type-id-346"/>
<pointer-type-def type-id="type-id-343" size-in-bits="64" id="type-id-344"/>
<pointer-type-def type-id="type-id-342" size-in-bits="64" id="type-id-345"/>
<pointer-type-def type-id="type-id-52" size-in-bits="64" id="type-id-94"/>
<pointer-type-def type-id="type-id-348" size-in-bits="64" id="type-id-349"/>
<pointer-type-def type-id="type-id-89" size-in-bits="64" id="type-id-352"/>
<pointer-type-def type-id="type-id-239" size-in-bits="64" id="type-id-89"/>
<pointer-type-def type-id="type-id-351" size-in-bits="64" id="type-id-353"/>
<pointer-type-def type-id="type-id-240" size-in-bits="64" id="type-id-293"/>
<pointer-type-def type-id="type-id-12" size-in-bits="64" id="type-id-122"/>
<pointer-type-def type-id="type-id-80" size-in-bits="64" id="type-id-360"/>
<pointer-type-def type-id="type-id-356" size-in-bits="64" id="type-id-358"/>
<pointer-type-def type-id="type-id-357" size-in-bits="64" id="type-id-359"/>
<pointer-type-def type-id="type-id-371" size-in-bits="64" id="type-id-377"/>
<pointer-type-def type-id="type-id-370" size-in-bits="64" id="type-id-376"/>
<pointer-type-def type-id="type-id-372" size-in-bits="64" id="type-id-378"/>
<pointer-type-def type-id="type-id-369" size-in-bits="64" id="type-id-375"/>
<pointer-type-def type-id="type-id-368" size-in-bits="64" id="type-id-374"/>
<pointer-type-def type-id="type-id-367" size-in-bits="64" id="type-id-373"/>
<pointer-type-def type-id="type-id-382" size-in-bits="64" id="type-id-383"/>
<pointer-type-def type-id="type-id-425" size-in-bits="64" id="type-id-426"/>
<pointer-type-def type-id="type-id-417" size-in-bits="64" id="type-id-425"/>
<pointer-type-def type-id="type-id-423" size-in-bits="64" id="type-id-424"/>
<pointer-type-def type-id="type-id-421" size-in-bits="64" id="type-id-422"/>
<pointer-type-def type-id="type-id-390" size-in-bits="64" id="type-id-427"/>
<pointer-type-def type-id="type-id-435" size-in-bits="64" id="type-id-436"/>
<pointer-type-def type-id="type-id-249" size-in-bits="64" id="type-id-439"/>
<pointer-type-def type-id="type-id-437" size-in-bits="64" id="type-id-438"/>
<pointer-type-def type-id="type-id-431" size-in-bits="64" id="type-id-443"/>
<pointer-type-def type-id="type-id-433" size-in-bits="64" id="type-id-431"/>
<pointer-type-def type-id="type-id-441" size-in-bits="64" id="type-id-444"/>
<pointer-type-def type-id="type-id-436" size-in-bits="64" id="type-id-442"/>
<pointer-type-def type-id="type-id-447" size-in-bits="64" id="type-id-448"/>
<pointer-type-def type-id="type-id-451" size-in-bits="64" id="type-id-452"/>
<type-decl name="char" size-in-bits="8" id="type-id-1"/>
<typedef-decl name="__int32_t" type-id="type-id-7" id="type-id-16"/>
<qualified-type-def type-id="type-id-20" const="yes" id="type-id-25"/>
<typedef-decl name="hm_arg" type-id="type-id-27" id="type-id-28"/>
<qualified-type-def type-id="type-id-11" const="yes" id="type-id-29"/>
<qualified-type-def type-id="type-id-1" const="yes" id="type-id-24"/>
<typedef-decl name="hm_rng" type-id="type-id-32" id="type-id-34"/>
<typedef-decl name="__uint64_t" type-id="type-id-3" id="type-id-19"/>
<typedef-decl name="__uint32_t" type-id="type-id-17" id="type-id-18"/>
<qualified-type-def type-id="type-id-239" const="yes" id="type-id-274"/>
<typedef-decl name="hm_error" type-id="type-id-8" id="type-id-20"/>
<typedef-decl name="hm_bot" type-id="type-id-79" id="type-id-217"/>
<qualified-type-def type-id="type-id-241" const="yes" id="type-id-276"/>
<typedef-decl name="hm_hint" type-id="type-id-104" id="type-id-225"/>
<qualified-type-def type-id="type-id-217" const="yes" id="type-id-264"/>
<typedef-decl name="hm_action" type-id="type-id-67" id="type-id-85"/>
<qualified-type-def type-id="type-id-85" const="yes" id="type-id-258"/>
<typedef-decl name="hm_state" type-id="type-id-193" id="type-id-241"/>
<typedef-decl name="hm_events" type-id="type-id-92" id="type-id-221"/>
<typedef-decl name="hm_attribute" type-id="type-id-321" id="type-id-322"/>
<qualified-type-def type-id="type-id-113" const="yes" id="type-id-334"/>
<typedef-decl name="hm_catalog" type-id="type-id-324" id="type-id-329"/>
<qualified-type-def type-id="type-id-329" const="yes" id="type-id-332"/>
<typedef-decl name="hm_catalog_entry" type-id="type-id-326" id="type-id-330"/>
<typedef-decl name="hm_file_info" type-id="type-id-338" id="type-id-339"/>
<qualified-type-def type-id="type-id-221" const="yes" id="type-id-343"/>
<typedef-decl name="hm_event" type-id="type-id-341" id="type-id-342"/>
<typedef-decl name="hm_point" type-id="type-id-136" id="type-id-52"/>
<typedef-decl name="hm_phrase" type-id="type-id-347" id="type-id-348"/>
<typedef-decl name="hm_scenario" type-id="type-id-170" id="type-id-239"/>
<typedef-decl name="hm_scenario_info" type-id="type-id-350" id="type-id-351"/>
<typedef-decl name="hm_sight" type-id="type-id-192" id="type-id-240"/>
<typedef-decl name="hm_prompt" type-id="type-id-354" id="type-id-356"/>
<typedef-decl name="hm_result" type-id="type-id-355" id="type-id-357"/>
<typedef-decl name="hm_table" type-id="type-id-365" id="type-id-371"/>
<typedef-decl name="hm_side" type-id="type-id-364" id="type-id-370"/>
<typedef-decl name="hm_unit" type-id="type-id-366" id="type-id-372"/>
<typedef-decl name="hm_place" type-id="type-id-363" id="type-id-369"/>
<typedef-decl name="hm_link" type-id="type-id-362" id="type-id-368"/>
<typedef-decl name="hm_feature" type-id="type-id-361" id="type-id-367"/>
<typedef-decl name="hm_verb" type-id="type-id-381" id="type-id-382"/>
<typedef-decl name="hm_odds" type-id="type-id-393" id="type-id-417"/>
<qualified-type-def type-id="type-id-418" const="yes" id="type-id-423"/>
<qualified-type-def type-id="type-id-417" const="yes" id="type-id-421"/>
<typedef-decl name="hm_outcome" type-id="type-id-403" id="type-id-390"/>
<qualified-type-def type-id="type-id-433" const="yes" id="type-id-435"/>
<typedef-decl name="uint8_t" type-id="type-id-215" id="type-id-249"/>
<qualified-type-def type-id="type-id-249" const="yes" id="type-id-437"/>
<typedef-decl name="hm_record" type-id="type-id-428" id="type-id-433"/>
<typedef-decl name="hm_record_info" type-id="type-id-440" id="type-id-441"/>
<qualified-type-def type-id="type-id-446" const="yes" id="type-id-447"/>
<qualified-type-def type-id="type-id-450" const="yes" id="type-id-451"/>
<type-decl name="int" size-in-bits="32" id="type-id-7"/>
<class-decl name="hm_arg" size-in-bits="256" is-struct="yes" visibility="default" id="type-id-27">
<data-member access="public" layout-offset-in-bits="0">
<var-decl name="size" type-id="type-id-9" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="32">
<var-decl name="type" type-id="type-id-12" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="64">
<var-decl name="name" type-id="type-id-14" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="128">
<var-decl name="text" type-id="type-id-14" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="192">
<var-decl name="number" type-id="type-id-12" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="224">
<var-decl name="y" type-id="type-id-12" visibility="default"/>
</data-member>
</class-decl>
<typedef-decl name="hm_message" type-id="type-id-13" id="type-id-11"/>
<class-decl name="hm_rng" size-in-bits="256" is-struct="yes" visibility="default" id="type-id-32">
<data-member access="public" layout-offset-in-bits="0">
<var-decl name="state" type-id="type-id-33" visibility="default"/>
</data-member>
</class-decl>
<type-decl name="unsigned long int" size-in-bits="64" id="type-id-3"/>
<type-decl name="unsigned int" size-in-bits="32" id="type-id-17"/>
<class-decl name="hm_error" size-in-bits="14464" is-struct="yes" visibility="default" id="type-id-8">
<data-member access="public" layout-offset-in-bits="0">
<var-decl name="size" type-id="type-id-9" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="32">
<var-decl name="status" type-id="type-id-10" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="64">
<var-decl name="message" type-id="type-id-11" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="8256">
<var-decl name="line" type-id="type-id-12" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="8288">
<var-decl name="column" type-id="type-id-12" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="8320">
<var-decl name="file" type-id="type-id-5" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="12416">
<var-decl name="path" type-id="type-id-2" visibility="default"/>
</data-member>
</class-decl>
<class-decl name="hm_bot" is-struct="yes" visibility="default" id="type-id-79" is-declaration-only="yes">
      </class-decl>
<class-decl name="hm_hint" size-in-bits="608" is-struct="yes" visibility="default" id="type-id-104">
<data-member access="public" layout-offset-in-bits="0">
<var-decl name="size" type-id="type-id-9" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="32">
<var-decl name="trials" type-id="type-id-12" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="64">
<var-decl name="gain" type-id="type-id-12" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="96">
<var-decl name="action" type-id="type-id-85" visibility="default"/>
</data-member>
</class-decl>
<class-decl name="hm_action" size-in-bits="512" is-struct="yes" visibility="default" id="type-id-67">
<data-member access="public" layout-offset-in-bits="0">
<var-decl name="actor" type-id="type-id-12" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="32">
<var-decl name="verb" type-id="type-id-12" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="64">
<var-decl name="unit" type-id="type-id-12" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="96">
<var-decl name="target" type-id="type-id-12" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="128">
<var-decl name="place" type-id="type-id-12" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="160">
<var-decl name="point" type-id="type-id-52" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="224">
<var-decl name="facing" type-id="type-id-12" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="256">
<var-decl name="distance" type-id="type-id-12" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="288">
<var-decl name="count" type-id="type-id-12" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="320">
<var-decl name="choice" type-id="type-id-12" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="352">
<var-decl name="variant" type-id="type-id-12" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="384">
<var-decl name="reserved" type-id="type-id-62" visibility="default"/>
</data-member>
</class-decl>
<class-decl name="hm_state" is-struct="yes" visibility="default" id="type-id-193" is-declaration-only="yes">
      </class-decl>
<class-decl name="hm_events" is-struct="yes" visibility="default" id="type-id-92" is-declaration-only="yes">
      </class-decl>
<class-decl name="hm_attribute" size-in-bits="1216" is-struct="yes" visibility="default" id="type-id-321">
<data-member access="public" layout-offset-in-bits="0">
<var-decl name="size" type-id="type-id-9" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="32">
<var-decl name="type" type-id="type-id-12" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="64">
<var-decl name="name" type-id="type-id-14" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="128">
<var-decl name="number" type-id="type-id-12" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="160">
<var-decl name="notable" type-id="type-id-12" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="192">
<var-decl name="text" type-id="type-id-319" visibility="default"/>
</data-member>
</class-decl>
<typedef-decl name="hm_load_options" type-id="type-id-108" id="type-id-113"/>
<class-decl name="hm_catalog" is-struct="yes" visibility="default" id="type-id-324" is-declaration-only="yes">
      </class-decl>
<class-decl name="hm_catalog_entry" size-in-bits="256" is-struct="yes" visibility="default" id="type-id-326">
<data-member access="public" layout-offset-in-bits="0">
<var-decl name="size" type-id="type-id-9" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="64">
<var-decl name="name" type-id="type-id-14" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="128">
<var-decl name="title" type-id="type-id-14" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="192">
<var-decl name="json" type-id="type-id-14" visibility="default"/>
</data-member>
</class-decl>
<class-decl name="hm_file_info" size-in-bits="256" is-struct="yes" visibility="default" id="type-id-338">
<data-member access="public" layout-offset-in-bits="0">
<var-decl name="size" type-id="type-id-9" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="32">
<var-decl name="pieces" type-id="type-id-12" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="64">
<var-decl name="kind" type-id="type-id-14" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="128">
<var-decl name="rules" type-id="type-id-14" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="192">
<var-decl name="points" type-id="type-id-12" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="224">
<var-decl name="limit" type-id="type-id-12" visibility="default"/>
</data-member>
</class-decl>
<class-decl name="hm_event" size-in-bits="8512" is-struct="yes" visibility="default" id="type-id-341">
<data-member access="public" layout-offset-in-bits="0">
<var-decl name="size" type-id="type-id-9" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="32">
<var-decl name="kind" type-id="type-id-12" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="64">
<var-decl name="message" type-id="type-id-11" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="8256">
<var-decl name="group" type-id="type-id-12" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="8288">
<var-decl name="side" type-id="type-id-12" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="8320">
<var-decl name="unit" type-id="type-id-12" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="8352">
<var-decl name="target" type-id="type-id-12" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="8384">
<var-decl name="from" type-id="type-id-12" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="8416">
<var-decl name="place" type-id="type-id-12" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="8448">
<var-decl name="facing" type-id="type-id-12" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="8480">
<var-decl name="value" type-id="type-id-12" visibility="default"/>
</data-member>
</class-decl>
<class-decl name="hm_point" size-in-bits="64" is-struct="yes" visibility="default" id="type-id-136">
<data-member access="public" layout-offset-in-bits="0">
<var-decl name="x" type-id="type-id-12" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="32">
<var-decl name="y" type-id="type-id-12" visibility="default"/>
</data-member>
</class-decl>
<class-decl name="hm_phrase" size-in-bits="320" is-struct="yes" visibility="default" id="type-id-347">
<data-member access="public" layout-offset-in-bits="0">
<var-decl name="size" type-id="type-id-9" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="64">
<var-decl name="key" type-id="type-id-14" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="128">
<var-decl name="use" type-id="type-id-14" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="192">
<var-decl name="args" type-id="type-id-14" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="256">
<var-decl name="english" type-id="type-id-14" visibility="default"/>
</data-member>
</class-decl>
<class-decl name="hm_scenario" is-struct="yes" visibility="default" id="type-id-170" is-declaration-only="yes">
      </class-decl>
<class-decl name="hm_scenario_info" size-in-bits="576" is-struct="yes" visibility="default" id="type-id-350">
<data-member access="public" layout-offset-in-bits="0">
<var-decl name="size" type-id="type-id-9" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="32">
<var-decl name="flags" type-id="type-id-9" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="64">
<var-decl name="name" type-id="type-id-14" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="128">
<var-decl name="description" type-id="type-id-14" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="192">
<var-decl name="rules" type-id="type-id-14" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="256">
<var-decl name="period" type-id="type-id-14" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="320">
<var-decl name="meta" type-id="type-id-14" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="384">
<var-decl name="fingerprint" type-id="type-id-21" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="448">
<var-decl name="side_count" type-id="type-id-12" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="480">
<var-decl name="legal_limit" type-id="type-id-12" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="512">
<var-decl name="state_bytes" type-id="type-id-12" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="544">
<var-decl name="revision" type-id="type-id-12" visibility="default"/>
</data-member>
</class-decl>
<class-decl name="hm_sight" size-in-bits="192" is-struct="yes" visibility="default" id="type-id-192">
<data-member access="public" layout-offset-in-bits="0">
<var-decl name="size" type-id="type-id-9" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="32">
<var-decl name="clear" type-id="type-id-12" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="64">
<var-decl name="object" type-id="type-id-12" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="96">
<var-decl name="index" type-id="type-id-12" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="128">
<var-decl name="from" type-id="type-id-52" visibility="default"/>
</data-member>
</class-decl>
<class-decl name="hm_prompt" size-in-bits="8384" is-struct="yes" visibility="default" id="type-id-354">
<data-member access="public" layout-offset-in-bits="0">
<var-decl name="size" type-id="type-id-9" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="32">
<var-decl name="actor" type-id="type-id-12" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="64">
<var-decl name="message" type-id="type-id-11" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="8256">
<var-decl name="subject" type-id="type-id-12" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="8288">
<var-decl name="faces" type-id="type-id-12" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="8320">
<var-decl name="needed" type-id="type-id-12" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="8352">
<var-decl name="witnesses" type-id="type-id-9" visibility="default"/>
</data-member>
</class-decl>
<class-decl name="hm_result" size-in-bits="8256" is-struct="yes" visibility="default" id="type-id-355">
<data-member access="public" layout-offset-in-bits="0">
<var-decl name="size" type-id="type-id-9" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="32">
<var-decl name="winner" type-id="type-id-12" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="64">
<var-decl name="reason" type-id="type-id-11" visibility="default"/>
</data-member>
</class-decl>
<class-decl name="hm_table" size-in-bits="448" is-struct="yes" visibility="default" id="type-id-365">
<data-member access="public" layout-offset-in-bits="0">
<var-decl name="size" type-id="type-id-9" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="32">
<var-decl name="layout" type-id="type-id-12" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="64">
<var-decl name="width" type-id="type-id-12" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="96">
<var-decl name="depth" type-id="type-id-12" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="128">
<var-decl name="columns" type-id="type-id-12" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="160">
<var-decl name="rows" type-id="type-id-12" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="192">
<var-decl name="side_count" type-id="type-id-12" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="224">
<var-decl name="unit_count" type-id="type-id-12" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="256">
<var-decl name="place_count" type-id="type-id-12" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="288">
<var-decl name="link_count" type-id="type-id-12" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="320">
<var-decl name="feature_count" type-id="type-id-12" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="352">
<var-decl name="length_unit" type-id="type-id-12" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="384">
<var-decl name="length_name" type-id="type-id-14" visibility="default"/>
</data-member>
</class-decl>
<class-decl name="hm_side" size-in-bits="320" is-struct="yes" visibility="default" id="type-id-364">
<data-member access="public" layout-offset-in-bits="0">
<var-decl name="size" type-id="type-id-9" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="32">
<var-decl name="colour" type-id="type-id-9" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="64">
<var-decl name="name" type-id="type-id-14" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="128">
<var-decl name="nation" type-id="type-id-14" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="192">
<var-decl name="meta" type-id="type-id-14" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="256">
<var-decl name="edge" type-id="type-id-12" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="288">
<var-decl name="reserved" type-id="type-id-12" visibility="default"/>
</data-member>
</class-decl>
<class-decl name="hm_unit" size-in-bits="640" is-struct="yes" visibility="default" id="type-id-366">
<data-member access="public" layout-offset-in-bits="0">
<var-decl name="size" type-id="type-id-9" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="32">
<var-decl name="status" type-id="type-id-12" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="64">
<var-decl name="name" type-id="type-id-14" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="128">
<var-decl name="title" type-id="type-id-14" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="192">
<var-decl name="type" type-id="type-id-14" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="256">
<var-decl name="symbol" type-id="type-id-14" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="320">
<var-decl name="meta" type-id="type-id-14" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="384">
<var-decl name="type_meta" type-id="type-id-14" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="448">
<var-decl name="side" type-id="type-id-12" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="480">
<var-decl name="arm" type-id="type-id-12" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="512">
<var-decl name="place" type-id="type-id-12" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="544">
<var-decl name="at" type-id="type-id-52" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="608">
<var-decl name="facing" type-id="type-id-12" visibility="default"/>
</data-member>
</class-decl>
<class-decl name="hm_place" size-in-bits="320" is-struct="yes" visibility="default" id="type-id-363">
<data-member access="public" layout-offset-in-bits="0">
<var-decl name="size" type-id="type-id-9" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="64">
<var-decl name="name" type-id="type-id-14" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="128">
<var-decl name="meta" type-id="type-id-14" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="192">
<var-decl name="at" type-id="type-id-52" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="256">
<var-decl name="column" type-id="type-id-12" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="288">
<var-decl name="row" type-id="type-id-12" visibility="default"/>
</data-member>
</class-decl>
<class-decl name="hm_link" size-in-bits="192" is-struct="yes" visibility="default" id="type-id-362">
<data-member access="public" layout-offset-in-bits="0">
<var-decl name="size" type-id="type-id-9" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="64">
<var-decl name="type" type-id="type-id-14" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="128">
<var-decl name="from" type-id="type-id-12" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="160">
<var-decl name="to" type-id="type-id-12" visibility="default"/>
</data-member>
</class-decl>
<class-decl name="hm_feature" size-in-bits="512" is-struct="yes" visibility="default" id="type-id-361">
<data-member access="public" layout-offset-in-bits="0">
<var-decl name="size" type-id="type-id-9" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="32">
<var-decl name="form" type-id="type-id-12" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="64">
<var-decl name="type" type-id="type-id-14" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="128">
<var-decl name="name" type-id="type-id-14" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="192">
<var-decl name="symbol" type-id="type-id-14" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="256">
<var-decl name="meta" type-id="type-id-14" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="320">
<var-decl name="colour" type-id="type-id-9" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="352">
<var-decl name="side" type-id="type-id-12" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="384">
<var-decl name="place" type-id="type-id-12" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="416">
<var-decl name="at" type-id="type-id-52" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="480">
<var-decl name="width" type-id="type-id-12" visibility="default"/>
</data-member>
</class-decl>
<class-decl name="hm_verb" size-in-bits="576" is-struct="yes" visibility="default" id="type-id-381">
<data-member access="public" layout-offset-in-bits="0">
<var-decl name="size" type-id="type-id-9" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="32">
<var-decl name="intent" type-id="type-id-12" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="64">
<var-decl name="name" type-id="type-id-14" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="128">
<var-decl name="usage" type-id="type-id-14" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="192">
<var-decl name="help" type-id="type-id-14" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="256">
<var-decl name="role_count" type-id="type-id-12" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="288">
<var-decl name="roles" type-id="type-id-379" visibility="default"/>
</data-member>
</class-decl>
<class-decl name="hm_odds" is-struct="yes" visibility="default" id="type-id-393" is-declaration-only="yes">
      </class-decl>
<typedef-decl name="hm_odds_options" type-id="type-id-402" id="type-id-418"/>
<class-decl name="hm_outcome" size-in-bits="192" is-struct="yes" visibility="default" id="type-id-403">
<data-member access="public" layout-offset-in-bits="0">
<var-decl name="size" type-id="type-id-9" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="32">
<var-decl name="exact" type-id="type-id-12" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="64">
<var-decl name="numerator" type-id="type-id-21" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="128">
<var-decl name="denominator" type-id="type-id-21" visibility="default"/>
</data-member>
</class-decl>
<typedef-decl name="__uint8_t" type-id="type-id-214" id="type-id-215"/>
<class-decl name="hm_record" is-struct="yes" visibility="default" id="type-id-428" is-declaration-only="yes">
      </class-decl>
<class-decl name="hm_record_info" size-in-bits="320" is-struct="yes" visibility="default" id="type-id-440">
<data-member access="public" layout-offset-in-bits="0">
<var-decl name="size" type-id="type-id-9" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="32">
<var-decl name="flags" type-id="type-id-9" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="64">
<var-decl name="first" type-id="type-id-12" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="96">
<var-decl name="step" type-id="type-id-12" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="128">
<var-decl name="last" type-id="type-id-12" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="192">
<var-decl name="notes" type-id="type-id-14" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="256">
<var-decl name="seed" type-id="type-id-21" visibility="default"/>
</data-member>
</class-decl>
<typedef-decl name="hm_svg_options" type-id="type-id-445" id="type-id-446"/>
<typedef-decl name="hm_text_options" type-id="type-id-449" id="type-id-450"/>
<class-decl name="hm_message" size-in-bits="8192" is-struct="yes" visibility="default" id="type-id-13">
<data-member access="public" layout-offset-in-bits="0">
<var-decl name="size" type-id="type-id-9" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="32">
<var-decl name="arg_count" type-id="type-id-12" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="64">
<var-decl name="key" type-id="type-id-14" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="128">
<var-decl name="storage" type-id="type-id-15" visibility="default"/>
</data-member>
</class-decl>
<array-type-def dimensions="1" type-id="type-id-21" size-in-bits="256" id="type-id-33">
<subrange length="4" type-id="type-id-3" id="type-id-35"/>
</array-type-def>
<array-type-def dimensions="1" type-id="type-id-1" size-in-bits="4096" id="type-id-5">
<subrange length="512" type-id="type-id-3" id="type-id-6"/>
</array-type-def>
<array-type-def dimensions="1" type-id="type-id-1" size-in-bits="2048" id="type-id-2">
<subrange length="256" type-id="type-id-3" id="type-id-4"/>
</array-type-def>
<array-type-def dimensions="1" type-id="type-id-12" size-in-bits="128" id="type-id-62">
<subrange length="4" type-id="type-id-3" id="type-id-35"/>
</array-type-def>
<array-type-def dimensions="1" type-id="type-id-1" size-in-bits="1024" id="type-id-319">
<subrange length="128" type-id="type-id-3" id="type-id-320"/>
</array-type-def>
<class-decl name="hm_load_options" size-in-bits="448" is-struct="yes" visibility="default" id="type-id-108">
<data-member access="public" layout-offset-in-bits="0">
<var-decl name="size" type-id="type-id-9" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="64">
<var-decl name="allocator" type-id="type-id-109" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="128">
<var-decl name="read" type-id="type-id-110" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="192">
<var-decl name="report" type-id="type-id-111" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="256">
<var-decl name="context" type-id="type-id-71" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="320">
<var-decl name="overrides" type-id="type-id-14" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="384">
<var-decl name="name" type-id="type-id-14" visibility="default"/>
</data-member>
</class-decl>
<array-type-def dimensions="1" type-id="type-id-12" size-in-bits="288" id="type-id-379">
<subrange length="9" type-id="type-id-3" id="type-id-380"/>
</array-type-def>
<class-decl name="hm_odds_options" size-in-bits="96" is-struct="yes" visibility="default" id="type-id-402">
<data-member access="public" layout-offset-in-bits="0">
<var-decl name="size" type-id="type-id-9" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="32">
<var-decl name="flags" type-id="type-id-9" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="64">
<var-decl name="budget" type-id="type-id-12" visibility="default"/>
</data-member>
</class-decl>
<type-decl name="unsigned char" size-in-bits="8" id="type-id-214"/>
<class-decl name="hm_svg_options" size-in-bits="64" is-struct="yes" visibility="default" id="type-id-445">
<data-member access="public" layout-offset-in-bits="0">
<var-decl name="size" type-id="type-id-9" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="32">
<var-decl name="flags" type-id="type-id-9" visibility="default"/>
</data-member>
</class-decl>
<class-decl name="hm_text_options" size-in-bits="96" is-struct="yes" visibility="default" id="type-id-449">
<data-member access="public" layout-offset-in-bits="0">
<var-decl name="size" type-id="type-id-9" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="32">
<var-decl name="flags" type-id="type-id-9" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="64">
<var-decl name="columns" type-id="type-id-12" visibility="default"/>
</data-member>
</class-decl>
<array-type-def dimensions="1" type-id="type-id-21" size-in-bits="8064" id="type-id-15">
<subrange length="126" type-id="type-id-3" id="type-id-22"/>
</array-type-def>
<pointer-type-def type-id="type-id-260" size-in-bits="64" id="type-id-109"/>
<pointer-type-def type-id="type-id-297" size-in-bits="64" id="type-id-110"/>
<pointer-type-def type-id="type-id-316" size-in-bits="64" id="type-id-111"/>
<pointer-type-def type-id="type-id-37" size-in-bits="64" id="type-id-71"/>
<qualified-type-def type-id="type-id-73" const="yes" id="type-id-260"/>
<function-type size-in-bits="64" id="type-id-297">
<parameter type-id="type-id-71"/>
<parameter type-id="type-id-14"/>
<parameter type-id="type-id-91"/>
<parameter type-id="type-id-122"/>
<return type-id="type-id-10"/>
</function-type>
<function-type size-in-bits="64" id="type-id-316">
<parameter type-id="type-id-71"/>
<parameter type-id="type-id-26"/>
<return type-id="type-id-37"/>
</function-type>
<typedef-decl name="hm_allocator" type-id="type-id-68" id="type-id-73"/>
<pointer-type-def type-id="type-id-14" size-in-bits="64" id="type-id-91"/>
<class-decl name="hm_allocator" size-in-bits="256" is-struct="yes" visibility="default" id="type-id-68">
<data-member access="public" layout-offset-in-bits="0">
<var-decl name="size" type-id="type-id-9" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="64">
<var-decl name="allocate" type-id="type-id-69" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="128">
<var-decl name="release" type-id="type-id-70" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="192">
<var-decl name="context" type-id="type-id-71" visibility="default"/>
</data-member>
</class-decl>
<pointer-type-def type-id="type-id-318" size-in-bits="64" id="type-id-69"/>
<pointer-type-def type-id="type-id-317" size-in-bits="64" id="type-id-70"/>
<function-type size-in-bits="64" id="type-id-318">
<parameter type-id="type-id-71"/>
<parameter type-id="type-id-21"/>
<return type-id="type-id-71"/>
</function-type>
<function-type size-in-bits="64" id="type-id-317">
<parameter type-id="type-id-71"/>
<parameter type-id="type-id-71"/>
<return type-id="type-id-37"/>
</function-type>
</abi-instr>
</abi-corpus>
