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
<elf-symbol name="hm_bot_load_weights" version="HORSEMUSKET_1" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes"/>
<elf-symbol name="hm_bot_new" version="HORSEMUSKET_1" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes"/>
<elf-symbol name="hm_bot_start" version="HORSEMUSKET_1" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes"/>
<elf-symbol name="hm_bot_think" version="HORSEMUSKET_1" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes"/>
<elf-symbol name="hm_briefing" version="HORSEMUSKET_1" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes"/>
<elf-symbol name="hm_bundled_count" version="HORSEMUSKET_1" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes"/>
<elf-symbol name="hm_bundled_name" version="HORSEMUSKET_1" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes"/>
<elf-symbol name="hm_card_json" version="HORSEMUSKET_1" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes"/>
<elf-symbol name="hm_catalog_count" version="HORSEMUSKET_1" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes"/>
<elf-symbol name="hm_catalog_free" version="HORSEMUSKET_1" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes"/>
<elf-symbol name="hm_catalog_get" version="HORSEMUSKET_1" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes"/>
<elf-symbol name="hm_catalog_json" version="HORSEMUSKET_1" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes"/>
<elf-symbol name="hm_catalog_load" version="HORSEMUSKET_1" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes"/>
<elf-symbol name="hm_check" version="HORSEMUSKET_1" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes"/>
<elf-symbol name="hm_check_bytes" version="HORSEMUSKET_1" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes"/>
<elf-symbol name="hm_check_file" version="HORSEMUSKET_1" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes"/>
<elf-symbol name="hm_decision_name" version="HORSEMUSKET_1" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes"/>
<elf-symbol name="hm_env_action" version="HORSEMUSKET_1" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes"/>
<elf-symbol name="hm_env_describe" version="HORSEMUSKET_1" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes"/>
<elf-symbol name="hm_env_features" version="HORSEMUSKET_1" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes"/>
<elf-symbol name="hm_env_free" version="HORSEMUSKET_1" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes"/>
<elf-symbol name="hm_env_index" version="HORSEMUSKET_1" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes"/>
<elf-symbol name="hm_env_mask" version="HORSEMUSKET_1" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes"/>
<elf-symbol name="hm_env_name" version="HORSEMUSKET_1" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes"/>
<elf-symbol name="hm_env_new" version="HORSEMUSKET_1" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes"/>
<elf-symbol name="hm_env_observe" version="HORSEMUSKET_1" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes"/>
<elf-symbol name="hm_env_reset" version="HORSEMUSKET_1" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes"/>
<elf-symbol name="hm_env_state" version="HORSEMUSKET_1" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes"/>
<elf-symbol name="hm_env_step" version="HORSEMUSKET_1" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes"/>
<elf-symbol name="hm_error_json" version="HORSEMUSKET_1" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes"/>
<elf-symbol name="hm_error_text" version="HORSEMUSKET_1" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes"/>
<elf-symbol name="hm_error_text_in" version="HORSEMUSKET_1" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes"/>
<elf-symbol name="hm_event_json" version="HORSEMUSKET_1" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes"/>
<elf-symbol name="hm_events_count" version="HORSEMUSKET_1" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes"/>
<elf-symbol name="hm_events_free" version="HORSEMUSKET_1" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes"/>
<elf-symbol name="hm_events_get" version="HORSEMUSKET_1" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes"/>
<elf-symbol name="hm_events_new" version="HORSEMUSKET_1" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes"/>
<elf-symbol name="hm_events_path" version="HORSEMUSKET_1" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes"/>
<elf-symbol name="hm_events_scenario" version="HORSEMUSKET_1" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes"/>
<elf-symbol name="hm_events_story" version="HORSEMUSKET_1" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes"/>
<elf-symbol name="hm_events_view" version="HORSEMUSKET_1" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes"/>
<elf-symbol name="hm_feature_get" version="HORSEMUSKET_1" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes"/>
<elf-symbol name="hm_fire_outline" version="HORSEMUSKET_1" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes"/>
<elf-symbol name="hm_legal" version="HORSEMUSKET_1" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes"/>
<elf-symbol name="hm_legal_for" version="HORSEMUSKET_1" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes"/>
<elf-symbol name="hm_link_get" version="HORSEMUSKET_1" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes"/>
<elf-symbol name="hm_match_apply" version="HORSEMUSKET_1" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes"/>
<elf-symbol name="hm_match_awaits" version="HORSEMUSKET_1" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes"/>
<elf-symbol name="hm_match_bot" version="HORSEMUSKET_1" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes"/>
<elf-symbol name="hm_match_describe" version="HORSEMUSKET_1" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes"/>
<elf-symbol name="hm_match_free" version="HORSEMUSKET_1" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes"/>
<elf-symbol name="hm_match_hint" version="HORSEMUSKET_1" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes"/>
<elf-symbol name="hm_match_new" version="HORSEMUSKET_1" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes"/>
<elf-symbol name="hm_match_record" version="HORSEMUSKET_1" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes"/>
<elf-symbol name="hm_match_redo_step" version="HORSEMUSKET_1" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes"/>
<elf-symbol name="hm_match_resume" version="HORSEMUSKET_1" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes"/>
<elf-symbol name="hm_match_run" version="HORSEMUSKET_1" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes"/>
<elf-symbol name="hm_match_state" version="HORSEMUSKET_1" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes"/>
<elf-symbol name="hm_match_step" version="HORSEMUSKET_1" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes"/>
<elf-symbol name="hm_match_think" version="HORSEMUSKET_1" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes"/>
<elf-symbol name="hm_match_undo_step" version="HORSEMUSKET_1" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes"/>
<elf-symbol name="hm_message_arg" version="HORSEMUSKET_1" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes"/>
<elf-symbol name="hm_message_format" version="HORSEMUSKET_1" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes"/>
<elf-symbol name="hm_message_json" version="HORSEMUSKET_1" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes"/>
<elf-symbol name="hm_message_text" version="HORSEMUSKET_1" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes"/>
<elf-symbol name="hm_message_text_in" version="HORSEMUSKET_1" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes"/>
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
<elf-symbol name="hm_odds_summary_in" version="HORSEMUSKET_1" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes"/>
<elf-symbol name="hm_outline" version="HORSEMUSKET_1" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes"/>
<elf-symbol name="hm_overrides_text" version="HORSEMUSKET_1" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes"/>
<elf-symbol name="hm_path" version="HORSEMUSKET_1" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes"/>
<elf-symbol name="hm_path_stretches" version="HORSEMUSKET_1" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes"/>
<elf-symbol name="hm_phase" version="HORSEMUSKET_1" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes"/>
<elf-symbol name="hm_phrase_count" version="HORSEMUSKET_1" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes"/>
<elf-symbol name="hm_phrase_get" version="HORSEMUSKET_1" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes"/>
<elf-symbol name="hm_pick" version="HORSEMUSKET_1" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes"/>
<elf-symbol name="hm_place_find" version="HORSEMUSKET_1" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes"/>
<elf-symbol name="hm_place_get" version="HORSEMUSKET_1" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes"/>
<elf-symbol name="hm_play_out" version="HORSEMUSKET_1" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes"/>
<elf-symbol name="hm_prompt_get" version="HORSEMUSKET_1" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes"/>
<elf-symbol name="hm_reach_outline" version="HORSEMUSKET_1" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes"/>
<elf-symbol name="hm_record_action" version="HORSEMUSKET_1" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes"/>
<elf-symbol name="hm_record_apply" version="HORSEMUSKET_1" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes"/>
<elf-symbol name="hm_record_check_seek" version="HORSEMUSKET_1" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes"/>
<elf-symbol name="hm_record_check_stamp" version="HORSEMUSKET_1" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes"/>
<elf-symbol name="hm_record_crossings" version="HORSEMUSKET_1" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes"/>
<elf-symbol name="hm_record_describe" version="HORSEMUSKET_1" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes"/>
<elf-symbol name="hm_record_free" version="HORSEMUSKET_1" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes"/>
<elf-symbol name="hm_record_html" version="HORSEMUSKET_1" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes"/>
<elf-symbol name="hm_record_keep" version="HORSEMUSKET_1" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes"/>
<elf-symbol name="hm_record_load" version="HORSEMUSKET_1" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes"/>
<elf-symbol name="hm_record_loss" version="HORSEMUSKET_1" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes"/>
<elf-symbol name="hm_record_losses_json" version="HORSEMUSKET_1" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes"/>
<elf-symbol name="hm_record_new" version="HORSEMUSKET_1" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes"/>
<elf-symbol name="hm_record_orders" version="HORSEMUSKET_1" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes"/>
<elf-symbol name="hm_record_parse" version="HORSEMUSKET_1" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes"/>
<elf-symbol name="hm_record_recall" version="HORSEMUSKET_1" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes"/>
<elf-symbol name="hm_record_redo" version="HORSEMUSKET_1" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes"/>
<elf-symbol name="hm_record_report" version="HORSEMUSKET_1" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes"/>
<elf-symbol name="hm_record_rng" version="HORSEMUSKET_1" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes"/>
<elf-symbol name="hm_record_save" version="HORSEMUSKET_1" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes"/>
<elf-symbol name="hm_record_seek" version="HORSEMUSKET_1" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes"/>
<elf-symbol name="hm_record_set_notes" version="HORSEMUSKET_1" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes"/>
<elf-symbol name="hm_record_set_orders" version="HORSEMUSKET_1" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes"/>
<elf-symbol name="hm_record_set_policy" version="HORSEMUSKET_1" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes"/>
<elf-symbol name="hm_record_set_seed" version="HORSEMUSKET_1" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes"/>
<elf-symbol name="hm_record_stamp" version="HORSEMUSKET_1" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes"/>
<elf-symbol name="hm_record_state" version="HORSEMUSKET_1" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes"/>
<elf-symbol name="hm_record_story" version="HORSEMUSKET_1" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes"/>
<elf-symbol name="hm_record_subgame" version="HORSEMUSKET_1" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes"/>
<elf-symbol name="hm_record_summary" version="HORSEMUSKET_1" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes"/>
<elf-symbol name="hm_record_svg" version="HORSEMUSKET_1" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes"/>
<elf-symbol name="hm_record_text" version="HORSEMUSKET_1" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes"/>
<elf-symbol name="hm_record_undo" version="HORSEMUSKET_1" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes"/>
<elf-symbol name="hm_record_verify" version="HORSEMUSKET_1" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes"/>
<elf-symbol name="hm_record_verify_for" version="HORSEMUSKET_1" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes"/>
<elf-symbol name="hm_record_view" version="HORSEMUSKET_1" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes"/>
<elf-symbol name="hm_result_get" version="HORSEMUSKET_1" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes"/>
<elf-symbol name="hm_rng_below" version="HORSEMUSKET_1" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes"/>
<elf-symbol name="hm_rng_next" version="HORSEMUSKET_1" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes"/>
<elf-symbol name="hm_rng_seed" version="HORSEMUSKET_1" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes"/>
<elf-symbol name="hm_rng_seed_stream" version="HORSEMUSKET_1" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes"/>
<elf-symbol name="hm_roll" version="HORSEMUSKET_1" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes"/>
<elf-symbol name="hm_roll_factors" version="HORSEMUSKET_1" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes"/>
<elf-symbol name="hm_route" version="HORSEMUSKET_1" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes"/>
<elf-symbol name="hm_rule_set_name" version="HORSEMUSKET_1" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes"/>
<elf-symbol name="hm_scenario_catalog" version="HORSEMUSKET_1" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes"/>
<elf-symbol name="hm_scenario_describe" version="HORSEMUSKET_1" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes"/>
<elf-symbol name="hm_scenario_free" version="HORSEMUSKET_1" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes"/>
<elf-symbol name="hm_scenario_load" version="HORSEMUSKET_1" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes"/>
<elf-symbol name="hm_scenario_make" version="HORSEMUSKET_1" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes"/>
<elf-symbol name="hm_scenario_parse" version="HORSEMUSKET_1" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes"/>
<elf-symbol name="hm_scenario_retain" version="HORSEMUSKET_1" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes"/>
<elf-symbol name="hm_scenario_text" version="HORSEMUSKET_1" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes"/>
<elf-symbol name="hm_share_get" version="HORSEMUSKET_1" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes"/>
<elf-symbol name="hm_side_get" version="HORSEMUSKET_1" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes"/>
<elf-symbol name="hm_sight_get" version="HORSEMUSKET_1" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes"/>
<elf-symbol name="hm_stat_get" version="HORSEMUSKET_1" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes"/>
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
<elf-symbol name="hm_state_svg_in" version="HORSEMUSKET_1" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes"/>
<elf-symbol name="hm_state_text" version="HORSEMUSKET_1" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes"/>
<elf-symbol name="hm_state_text_in" version="HORSEMUSKET_1" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes"/>
<elf-symbol name="hm_state_verify" version="HORSEMUSKET_1" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes"/>
<elf-symbol name="hm_state_view" version="HORSEMUSKET_1" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes"/>
<elf-symbol name="hm_state_viewer" version="HORSEMUSKET_1" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes"/>
<elf-symbol name="hm_string_json" version="HORSEMUSKET_1" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes"/>
<elf-symbol name="hm_subgame_report" version="HORSEMUSKET_1" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes"/>
<elf-symbol name="hm_subgame_text" version="HORSEMUSKET_1" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes"/>
<elf-symbol name="hm_survivors_text" version="HORSEMUSKET_1" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes"/>
<elf-symbol name="hm_table_get" version="HORSEMUSKET_1" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes"/>
<elf-symbol name="hm_tally_add" version="HORSEMUSKET_1" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes"/>
<elf-symbol name="hm_tally_describe" version="HORSEMUSKET_1" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes"/>
<elf-symbol name="hm_tally_free" version="HORSEMUSKET_1" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes"/>
<elf-symbol name="hm_tally_get" version="HORSEMUSKET_1" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes"/>
<elf-symbol name="hm_tally_json" version="HORSEMUSKET_1" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes"/>
<elf-symbol name="hm_tally_merge" version="HORSEMUSKET_1" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes"/>
<elf-symbol name="hm_tally_new" version="HORSEMUSKET_1" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes"/>
<elf-symbol name="hm_threats_danger" version="HORSEMUSKET_1" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes"/>
<elf-symbol name="hm_threats_find" version="HORSEMUSKET_1" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes"/>
<elf-symbol name="hm_threats_free" version="HORSEMUSKET_1" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes"/>
<elf-symbol name="hm_threats_get" version="HORSEMUSKET_1" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes"/>
<elf-symbol name="hm_threats_json" version="HORSEMUSKET_1" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes"/>
<elf-symbol name="hm_threats_new" version="HORSEMUSKET_1" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes"/>
<elf-symbol name="hm_threats_survey" version="HORSEMUSKET_1" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes"/>
<elf-symbol name="hm_title" version="HORSEMUSKET_1" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes"/>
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
<function-decl name="hm_bot_free" mangled-name="hm_bot_free" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_bot_free@@HORSEMUSKET_1">
<parameter type-id="type-id-435"/>
<return type-id="type-id-494"/>
</function-decl>
<function-decl name="hm_bot_new" mangled-name="hm_bot_new" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_bot_new@@HORSEMUSKET_1">
<parameter type-id="type-id-436"/>
<parameter type-id="type-id-415"/>
<parameter type-id="type-id-8"/>
<parameter type-id="type-id-439"/>
<return type-id="type-id-145"/>
</function-decl>
<function-decl name="hm_bot_load_weights" mangled-name="hm_bot_load_weights" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_bot_load_weights@@HORSEMUSKET_1">
<parameter type-id="type-id-435"/>
<parameter type-id="type-id-8"/>
<parameter type-id="type-id-403"/>
<parameter type-id="type-id-439"/>
<return type-id="type-id-145"/>
</function-decl>
<function-decl name="hm_bot_start" mangled-name="hm_bot_start" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_bot_start@@HORSEMUSKET_1">
<parameter type-id="type-id-435"/>
<parameter type-id="type-id-92"/>
<parameter type-id="type-id-452"/>
<return type-id="type-id-145"/>
</function-decl>
<function-decl name="hm_bot_think" mangled-name="hm_bot_think" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_bot_think@@HORSEMUSKET_1">
<parameter type-id="type-id-435"/>
<parameter type-id="type-id-56"/>
<return type-id="type-id-56"/>
</function-decl>
<function-decl name="hm_bot_hint" mangled-name="hm_bot_hint" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_bot_hint@@HORSEMUSKET_1">
<parameter type-id="type-id-445"/>
<parameter type-id="type-id-395"/>
<parameter type-id="type-id-56"/>
<return type-id="type-id-145"/>
</function-decl>
<function-decl name="hm_bot_choose" mangled-name="hm_bot_choose" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_bot_choose@@HORSEMUSKET_1">
<parameter type-id="type-id-73"/>
<parameter type-id="type-id-435"/>
<parameter type-id="type-id-92"/>
<parameter type-id="type-id-452"/>
<return type-id="type-id-145"/>
</function-decl>
<function-decl name="hm_error_text_in" mangled-name="hm_error_text_in" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_error_text_in@@HORSEMUSKET_1">
<parameter type-id="type-id-300"/>
<parameter type-id="type-id-56"/>
<parameter type-id="type-id-397"/>
<parameter type-id="type-id-528"/>
<return type-id="type-id-56"/>
</function-decl>
<function-decl name="hm_error_text" mangled-name="hm_error_text" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_error_text@@HORSEMUSKET_1">
<parameter type-id="type-id-300"/>
<parameter type-id="type-id-56"/>
<parameter type-id="type-id-397"/>
<return type-id="type-id-56"/>
</function-decl>
<function-decl name="hm_message_arg" mangled-name="hm_message_arg" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_message_arg@@HORSEMUSKET_1">
<parameter type-id="type-id-533"/>
<parameter type-id="type-id-532"/>
<parameter type-id="type-id-56"/>
<return type-id="type-id-145"/>
</function-decl>
<function-decl name="hm_message_text_in" mangled-name="hm_message_text_in" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_message_text_in@@HORSEMUSKET_1">
<parameter type-id="type-id-300"/>
<parameter type-id="type-id-56"/>
<parameter type-id="type-id-532"/>
<parameter type-id="type-id-528"/>
<return type-id="type-id-56"/>
</function-decl>
<function-decl name="hm_message_text" mangled-name="hm_message_text" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_message_text@@HORSEMUSKET_1">
<parameter type-id="type-id-300"/>
<parameter type-id="type-id-56"/>
<parameter type-id="type-id-532"/>
<return type-id="type-id-56"/>
</function-decl>
<function-decl name="hm_message_format" mangled-name="hm_message_format" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_message_format@@HORSEMUSKET_1">
<parameter type-id="type-id-300"/>
<parameter type-id="type-id-56"/>
<parameter type-id="type-id-532"/>
<parameter type-id="type-id-8"/>
<return type-id="type-id-56"/>
</function-decl>
<function-decl name="hm_rng_seed" mangled-name="hm_rng_seed" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_rng_seed@@HORSEMUSKET_1">
<parameter type-id="type-id-452"/>
<parameter type-id="type-id-94"/>
<return type-id="type-id-494"/>
</function-decl>
<function-decl name="hm_rng_seed_stream" mangled-name="hm_rng_seed_stream" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_rng_seed_stream@@HORSEMUSKET_1">
<parameter type-id="type-id-452"/>
<parameter type-id="type-id-94"/>
<parameter type-id="type-id-94"/>
<return type-id="type-id-494"/>
</function-decl>
<function-decl name="hm_rng_next" mangled-name="hm_rng_next" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_rng_next@@HORSEMUSKET_1">
<parameter type-id="type-id-452"/>
<return type-id="type-id-94"/>
</function-decl>
<function-decl name="hm_rng_below" mangled-name="hm_rng_below" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_rng_below@@HORSEMUSKET_1">
<parameter type-id="type-id-452"/>
<parameter type-id="type-id-80"/>
<return type-id="type-id-80"/>
</function-decl>
<function-decl name="hm_version" mangled-name="hm_version" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_version@@HORSEMUSKET_1">
<return type-id="type-id-8"/>
</function-decl>
<function-decl name="hm_rule_set_name" mangled-name="hm_rule_set_name" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_rule_set_name@@HORSEMUSKET_1">
<parameter type-id="type-id-56"/>
<return type-id="type-id-8"/>
</function-decl>
<function-decl name="hm_catalog_load" mangled-name="hm_catalog_load" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_catalog_load@@HORSEMUSKET_1">
<parameter type-id="type-id-588"/>
<parameter type-id="type-id-8"/>
<parameter type-id="type-id-403"/>
<parameter type-id="type-id-439"/>
<return type-id="type-id-145"/>
</function-decl>
<function-decl name="hm_scenario_catalog" mangled-name="hm_scenario_catalog" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_scenario_catalog@@HORSEMUSKET_1">
<parameter type-id="type-id-588"/>
<parameter type-id="type-id-415"/>
<return type-id="type-id-145"/>
</function-decl>
<function-decl name="hm_catalog_free" mangled-name="hm_catalog_free" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_catalog_free@@HORSEMUSKET_1">
<parameter type-id="type-id-587"/>
<return type-id="type-id-494"/>
</function-decl>
<function-decl name="hm_catalog_count" mangled-name="hm_catalog_count" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_catalog_count@@HORSEMUSKET_1">
<parameter type-id="type-id-583"/>
<parameter type-id="type-id-8"/>
<return type-id="type-id-56"/>
</function-decl>
<function-decl name="hm_catalog_get" mangled-name="hm_catalog_get" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_catalog_get@@HORSEMUSKET_1">
<parameter type-id="type-id-570"/>
<parameter type-id="type-id-583"/>
<parameter type-id="type-id-8"/>
<parameter type-id="type-id-56"/>
<return type-id="type-id-145"/>
</function-decl>
<function-decl name="hm_phrase_count" mangled-name="hm_phrase_count" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_phrase_count@@HORSEMUSKET_1">
<return type-id="type-id-56"/>
</function-decl>
<function-decl name="hm_phrase_get" mangled-name="hm_phrase_get" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_phrase_get@@HORSEMUSKET_1">
<parameter type-id="type-id-593"/>
<parameter type-id="type-id-56"/>
<return type-id="type-id-145"/>
</function-decl>
<function-decl name="hm_legal" mangled-name="hm_legal" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_legal@@HORSEMUSKET_1">
<parameter type-id="type-id-73"/>
<parameter type-id="type-id-56"/>
<parameter type-id="type-id-92"/>
<return type-id="type-id-56"/>
</function-decl>
<function-decl name="hm_legal_for" mangled-name="hm_legal_for" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_legal_for@@HORSEMUSKET_1">
<parameter type-id="type-id-73"/>
<parameter type-id="type-id-56"/>
<parameter type-id="type-id-92"/>
<parameter type-id="type-id-56"/>
<parameter type-id="type-id-56"/>
<return type-id="type-id-56"/>
</function-decl>
<function-decl name="hm_check" mangled-name="hm_check" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_check@@HORSEMUSKET_1">
<parameter type-id="type-id-92"/>
<parameter type-id="type-id-390"/>
<parameter type-id="type-id-439"/>
<return type-id="type-id-145"/>
</function-decl>
<function-decl name="hm_apply" mangled-name="hm_apply" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_apply@@HORSEMUSKET_1">
<parameter type-id="type-id-131"/>
<parameter type-id="type-id-92"/>
<parameter type-id="type-id-390"/>
<parameter type-id="type-id-440"/>
<parameter type-id="type-id-439"/>
<return type-id="type-id-145"/>
</function-decl>
<function-decl name="hm_roll" mangled-name="hm_roll" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_roll@@HORSEMUSKET_1">
<parameter type-id="type-id-73"/>
<parameter type-id="type-id-92"/>
<parameter type-id="type-id-452"/>
<return type-id="type-id-145"/>
</function-decl>
<function-decl name="hm_pick" mangled-name="hm_pick" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_pick@@HORSEMUSKET_1">
<parameter type-id="type-id-73"/>
<parameter type-id="type-id-92"/>
<parameter type-id="type-id-452"/>
<return type-id="type-id-145"/>
</function-decl>
<function-decl name="hm_play_out" mangled-name="hm_play_out" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_play_out@@HORSEMUSKET_1">
<parameter type-id="type-id-303"/>
<parameter type-id="type-id-131"/>
<parameter type-id="type-id-452"/>
<return type-id="type-id-145"/>
</function-decl>
<function-decl name="hm_roll_factors" mangled-name="hm_roll_factors" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_roll_factors@@HORSEMUSKET_1">
<parameter type-id="type-id-440"/>
<parameter type-id="type-id-92"/>
<return type-id="type-id-145"/>
</function-decl>
<function-decl name="hm_action_parse" mangled-name="hm_action_parse" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_action_parse@@HORSEMUSKET_1">
<parameter type-id="type-id-73"/>
<parameter type-id="type-id-92"/>
<parameter type-id="type-id-8"/>
<parameter type-id="type-id-439"/>
<return type-id="type-id-145"/>
</function-decl>
<function-decl name="hm_action_text" mangled-name="hm_action_text" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_action_text@@HORSEMUSKET_1">
<parameter type-id="type-id-300"/>
<parameter type-id="type-id-56"/>
<parameter type-id="type-id-415"/>
<parameter type-id="type-id-390"/>
<return type-id="type-id-56"/>
</function-decl>
<function-decl name="hm_attribute_count" mangled-name="hm_attribute_count" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_attribute_count@@HORSEMUSKET_1">
<parameter type-id="type-id-92"/>
<parameter type-id="type-id-56"/>
<parameter type-id="type-id-56"/>
<return type-id="type-id-56"/>
</function-decl>
<function-decl name="hm_attribute_get" mangled-name="hm_attribute_get" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_attribute_get@@HORSEMUSKET_1">
<parameter type-id="type-id-599"/>
<parameter type-id="type-id-92"/>
<parameter type-id="type-id-56"/>
<parameter type-id="type-id-56"/>
<parameter type-id="type-id-56"/>
<return type-id="type-id-145"/>
</function-decl>
<function-decl name="hm_attribute_find" mangled-name="hm_attribute_find" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_attribute_find@@HORSEMUSKET_1">
<parameter type-id="type-id-599"/>
<parameter type-id="type-id-92"/>
<parameter type-id="type-id-56"/>
<parameter type-id="type-id-56"/>
<parameter type-id="type-id-8"/>
<return type-id="type-id-145"/>
</function-decl>
<function-decl name="hm_briefing" mangled-name="hm_briefing" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_briefing@@HORSEMUSKET_1">
<parameter type-id="type-id-440"/>
<parameter type-id="type-id-92"/>
<parameter type-id="type-id-56"/>
<parameter type-id="type-id-56"/>
<return type-id="type-id-145"/>
</function-decl>
<function-decl name="hm_stat_get" mangled-name="hm_stat_get" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_stat_get@@HORSEMUSKET_1">
<parameter type-id="type-id-602"/>
<parameter type-id="type-id-440"/>
<parameter type-id="type-id-92"/>
<parameter type-id="type-id-56"/>
<parameter type-id="type-id-56"/>
<return type-id="type-id-145"/>
</function-decl>
<function-decl name="hm_title" mangled-name="hm_title" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_title@@HORSEMUSKET_1">
<parameter type-id="type-id-300"/>
<parameter type-id="type-id-56"/>
<parameter type-id="type-id-415"/>
<parameter type-id="type-id-8"/>
<parameter type-id="type-id-8"/>
<parameter type-id="type-id-528"/>
<return type-id="type-id-56"/>
</function-decl>
<function-decl name="hm_check_file" mangled-name="hm_check_file" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_check_file@@HORSEMUSKET_1">
<parameter type-id="type-id-606"/>
<parameter type-id="type-id-8"/>
<parameter type-id="type-id-403"/>
<parameter type-id="type-id-439"/>
<return type-id="type-id-145"/>
</function-decl>
<function-decl name="hm_check_bytes" mangled-name="hm_check_bytes" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_check_bytes@@HORSEMUSKET_1">
<parameter type-id="type-id-606"/>
<parameter type-id="type-id-8"/>
<parameter type-id="type-id-56"/>
<parameter type-id="type-id-403"/>
<parameter type-id="type-id-439"/>
<return type-id="type-id-145"/>
</function-decl>
<function-decl name="hm_events_new" mangled-name="hm_events_new" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_events_new@@HORSEMUSKET_1">
<parameter type-id="type-id-612"/>
<parameter type-id="type-id-415"/>
<return type-id="type-id-145"/>
</function-decl>
<function-decl name="hm_events_free" mangled-name="hm_events_free" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_events_free@@HORSEMUSKET_1">
<parameter type-id="type-id-440"/>
<return type-id="type-id-494"/>
</function-decl>
<function-decl name="hm_events_scenario" mangled-name="hm_events_scenario" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_events_scenario@@HORSEMUSKET_1">
<parameter type-id="type-id-610"/>
<return type-id="type-id-415"/>
</function-decl>
<function-decl name="hm_events_count" mangled-name="hm_events_count" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_events_count@@HORSEMUSKET_1">
<parameter type-id="type-id-610"/>
<return type-id="type-id-56"/>
</function-decl>
<function-decl name="hm_events_get" mangled-name="hm_events_get" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_events_get@@HORSEMUSKET_1">
<parameter type-id="type-id-611"/>
<parameter type-id="type-id-610"/>
<parameter type-id="type-id-56"/>
<return type-id="type-id-145"/>
</function-decl>
<function-decl name="hm_events_path" mangled-name="hm_events_path" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_events_path@@HORSEMUSKET_1">
<parameter type-id="type-id-158"/>
<parameter type-id="type-id-56"/>
<parameter type-id="type-id-610"/>
<parameter type-id="type-id-56"/>
<return type-id="type-id-56"/>
</function-decl>
<function-decl name="hm_events_view" mangled-name="hm_events_view" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_events_view@@HORSEMUSKET_1">
<parameter type-id="type-id-440"/>
<parameter type-id="type-id-610"/>
<parameter type-id="type-id-56"/>
<return type-id="type-id-145"/>
</function-decl>
<function-decl name="hm_odds_find" mangled-name="hm_odds_find" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_odds_find@@HORSEMUSKET_1">
<parameter type-id="type-id-654"/>
<parameter type-id="type-id-92"/>
<parameter type-id="type-id-390"/>
<parameter type-id="type-id-653"/>
<parameter type-id="type-id-439"/>
<return type-id="type-id-145"/>
</function-decl>
<function-decl name="hm_route" mangled-name="hm_route" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_route@@HORSEMUSKET_1">
<parameter type-id="type-id-73"/>
<parameter type-id="type-id-440"/>
<parameter type-id="type-id-92"/>
<parameter type-id="type-id-390"/>
<parameter type-id="type-id-439"/>
<return type-id="type-id-56"/>
</function-decl>
<function-decl name="hm_scenario_load" mangled-name="hm_scenario_load" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_scenario_load@@HORSEMUSKET_1">
<parameter type-id="type-id-694"/>
<parameter type-id="type-id-8"/>
<parameter type-id="type-id-403"/>
<parameter type-id="type-id-439"/>
<return type-id="type-id-145"/>
</function-decl>
<function-decl name="hm_scenario_parse" mangled-name="hm_scenario_parse" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_scenario_parse@@HORSEMUSKET_1">
<parameter type-id="type-id-694"/>
<parameter type-id="type-id-8"/>
<parameter type-id="type-id-56"/>
<parameter type-id="type-id-403"/>
<parameter type-id="type-id-439"/>
<return type-id="type-id-145"/>
</function-decl>
<function-decl name="hm_scenario_retain" mangled-name="hm_scenario_retain" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_scenario_retain@@HORSEMUSKET_1">
<parameter type-id="type-id-415"/>
<return type-id="type-id-156"/>
</function-decl>
<function-decl name="hm_scenario_free" mangled-name="hm_scenario_free" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_scenario_free@@HORSEMUSKET_1">
<parameter type-id="type-id-156"/>
<return type-id="type-id-494"/>
</function-decl>
<function-decl name="hm_scenario_describe" mangled-name="hm_scenario_describe" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_scenario_describe@@HORSEMUSKET_1">
<parameter type-id="type-id-695"/>
<parameter type-id="type-id-415"/>
<return type-id="type-id-145"/>
</function-decl>
<function-decl name="hm_scenario_text" mangled-name="hm_scenario_text" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_scenario_text@@HORSEMUSKET_1">
<parameter type-id="type-id-300"/>
<parameter type-id="type-id-56"/>
<parameter type-id="type-id-415"/>
<return type-id="type-id-56"/>
</function-decl>
<function-decl name="hm_reach_outline" mangled-name="hm_reach_outline" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_reach_outline@@HORSEMUSKET_1">
<parameter type-id="type-id-158"/>
<parameter type-id="type-id-56"/>
<parameter type-id="type-id-92"/>
<parameter type-id="type-id-56"/>
<return type-id="type-id-56"/>
</function-decl>
<function-decl name="hm_fire_outline" mangled-name="hm_fire_outline" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_fire_outline@@HORSEMUSKET_1">
<parameter type-id="type-id-158"/>
<parameter type-id="type-id-56"/>
<parameter type-id="type-id-92"/>
<parameter type-id="type-id-56"/>
<return type-id="type-id-56"/>
</function-decl>
<function-decl name="hm_sight_get" mangled-name="hm_sight_get" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_sight_get@@HORSEMUSKET_1">
<parameter type-id="type-id-455"/>
<parameter type-id="type-id-92"/>
<parameter type-id="type-id-56"/>
<parameter type-id="type-id-56"/>
<parameter type-id="type-id-56"/>
<return type-id="type-id-145"/>
</function-decl>
<function-decl name="hm_path" mangled-name="hm_path" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_path@@HORSEMUSKET_1">
<parameter type-id="type-id-158"/>
<parameter type-id="type-id-56"/>
<parameter type-id="type-id-92"/>
<return type-id="type-id-56"/>
</function-decl>
<function-decl name="hm_path_stretches" mangled-name="hm_path_stretches" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_path_stretches@@HORSEMUSKET_1">
<parameter type-id="type-id-74"/>
<parameter type-id="type-id-56"/>
<parameter type-id="type-id-92"/>
<parameter type-id="type-id-390"/>
<return type-id="type-id-56"/>
</function-decl>
<function-decl name="hm_nearest" mangled-name="hm_nearest" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_nearest@@HORSEMUSKET_1">
<parameter type-id="type-id-73"/>
<parameter type-id="type-id-92"/>
<parameter type-id="type-id-390"/>
<parameter type-id="type-id-439"/>
<return type-id="type-id-145"/>
</function-decl>
<function-decl name="hm_state_new" mangled-name="hm_state_new" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_state_new@@HORSEMUSKET_1">
<parameter type-id="type-id-703"/>
<parameter type-id="type-id-415"/>
<return type-id="type-id-145"/>
</function-decl>
<function-decl name="hm_state_clone" mangled-name="hm_state_clone" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_state_clone@@HORSEMUSKET_1">
<parameter type-id="type-id-703"/>
<parameter type-id="type-id-92"/>
<return type-id="type-id-145"/>
</function-decl>
<function-decl name="hm_state_copy" mangled-name="hm_state_copy" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_state_copy@@HORSEMUSKET_1">
<parameter type-id="type-id-131"/>
<parameter type-id="type-id-92"/>
<return type-id="type-id-145"/>
</function-decl>
<function-decl name="hm_state_free" mangled-name="hm_state_free" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_state_free@@HORSEMUSKET_1">
<parameter type-id="type-id-131"/>
<return type-id="type-id-494"/>
</function-decl>
<function-decl name="hm_state_scenario" mangled-name="hm_state_scenario" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_state_scenario@@HORSEMUSKET_1">
<parameter type-id="type-id-92"/>
<return type-id="type-id-415"/>
</function-decl>
<function-decl name="hm_state_hash" mangled-name="hm_state_hash" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_state_hash@@HORSEMUSKET_1">
<parameter type-id="type-id-92"/>
<return type-id="type-id-94"/>
</function-decl>
<function-decl name="hm_state_verify" mangled-name="hm_state_verify" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_state_verify@@HORSEMUSKET_1">
<parameter type-id="type-id-92"/>
<parameter type-id="type-id-439"/>
<return type-id="type-id-145"/>
</function-decl>
<function-decl name="hm_to_act" mangled-name="hm_to_act" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_to_act@@HORSEMUSKET_1">
<parameter type-id="type-id-92"/>
<return type-id="type-id-56"/>
</function-decl>
<function-decl name="hm_turn" mangled-name="hm_turn" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_turn@@HORSEMUSKET_1">
<parameter type-id="type-id-92"/>
<return type-id="type-id-56"/>
</function-decl>
<function-decl name="hm_phase" mangled-name="hm_phase" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_phase@@HORSEMUSKET_1">
<parameter type-id="type-id-92"/>
<return type-id="type-id-8"/>
</function-decl>
<function-decl name="hm_prompt_get" mangled-name="hm_prompt_get" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_prompt_get@@HORSEMUSKET_1">
<parameter type-id="type-id-701"/>
<parameter type-id="type-id-92"/>
<return type-id="type-id-145"/>
</function-decl>
<function-decl name="hm_result_get" mangled-name="hm_result_get" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_result_get@@HORSEMUSKET_1">
<parameter type-id="type-id-702"/>
<parameter type-id="type-id-92"/>
<return type-id="type-id-145"/>
</function-decl>
<function-decl name="hm_subgame_text" mangled-name="hm_subgame_text" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_subgame_text@@HORSEMUSKET_1">
<parameter type-id="type-id-300"/>
<parameter type-id="type-id-56"/>
<parameter type-id="type-id-92"/>
<return type-id="type-id-56"/>
</function-decl>
<function-decl name="hm_subgame_report" mangled-name="hm_subgame_report" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_subgame_report@@HORSEMUSKET_1">
<parameter type-id="type-id-73"/>
<parameter type-id="type-id-92"/>
<parameter type-id="type-id-92"/>
<parameter type-id="type-id-439"/>
<return type-id="type-id-145"/>
</function-decl>
<function-decl name="hm_survivors_text" mangled-name="hm_survivors_text" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_survivors_text@@HORSEMUSKET_1">
<parameter type-id="type-id-300"/>
<parameter type-id="type-id-56"/>
<parameter type-id="type-id-92"/>
<parameter type-id="type-id-56"/>
<return type-id="type-id-56"/>
</function-decl>
<function-decl name="hm_table_get" mangled-name="hm_table_get" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_table_get@@HORSEMUSKET_1">
<parameter type-id="type-id-720"/>
<parameter type-id="type-id-92"/>
<return type-id="type-id-145"/>
</function-decl>
<function-decl name="hm_side_get" mangled-name="hm_side_get" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_side_get@@HORSEMUSKET_1">
<parameter type-id="type-id-719"/>
<parameter type-id="type-id-92"/>
<parameter type-id="type-id-56"/>
<return type-id="type-id-145"/>
</function-decl>
<function-decl name="hm_unit_get" mangled-name="hm_unit_get" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_unit_get@@HORSEMUSKET_1">
<parameter type-id="type-id-721"/>
<parameter type-id="type-id-92"/>
<parameter type-id="type-id-56"/>
<return type-id="type-id-145"/>
</function-decl>
<function-decl name="hm_unit_find" mangled-name="hm_unit_find" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_unit_find@@HORSEMUSKET_1">
<parameter type-id="type-id-415"/>
<parameter type-id="type-id-8"/>
<return type-id="type-id-56"/>
</function-decl>
<function-decl name="hm_place_get" mangled-name="hm_place_get" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_place_get@@HORSEMUSKET_1">
<parameter type-id="type-id-718"/>
<parameter type-id="type-id-92"/>
<parameter type-id="type-id-56"/>
<return type-id="type-id-145"/>
</function-decl>
<function-decl name="hm_place_find" mangled-name="hm_place_find" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_place_find@@HORSEMUSKET_1">
<parameter type-id="type-id-415"/>
<parameter type-id="type-id-8"/>
<return type-id="type-id-56"/>
</function-decl>
<function-decl name="hm_link_get" mangled-name="hm_link_get" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_link_get@@HORSEMUSKET_1">
<parameter type-id="type-id-717"/>
<parameter type-id="type-id-92"/>
<parameter type-id="type-id-56"/>
<return type-id="type-id-145"/>
</function-decl>
<function-decl name="hm_feature_get" mangled-name="hm_feature_get" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_feature_get@@HORSEMUSKET_1">
<parameter type-id="type-id-716"/>
<parameter type-id="type-id-92"/>
<parameter type-id="type-id-56"/>
<return type-id="type-id-145"/>
</function-decl>
<function-decl name="hm_outline" mangled-name="hm_outline" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_outline@@HORSEMUSKET_1">
<parameter type-id="type-id-158"/>
<parameter type-id="type-id-56"/>
<parameter type-id="type-id-92"/>
<parameter type-id="type-id-56"/>
<parameter type-id="type-id-56"/>
<return type-id="type-id-56"/>
</function-decl>
<function-decl name="hm_verb_count" mangled-name="hm_verb_count" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_verb_count@@HORSEMUSKET_1">
<parameter type-id="type-id-415"/>
<return type-id="type-id-56"/>
</function-decl>
<function-decl name="hm_verb_get" mangled-name="hm_verb_get" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_verb_get@@HORSEMUSKET_1">
<parameter type-id="type-id-726"/>
<parameter type-id="type-id-415"/>
<parameter type-id="type-id-56"/>
<return type-id="type-id-145"/>
</function-decl>
<function-decl name="hm_verb_find" mangled-name="hm_verb_find" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_verb_find@@HORSEMUSKET_1">
<parameter type-id="type-id-415"/>
<parameter type-id="type-id-8"/>
<return type-id="type-id-56"/>
</function-decl>
<function-decl name="hm_verb_word" mangled-name="hm_verb_word" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_verb_word@@HORSEMUSKET_1">
<parameter type-id="type-id-415"/>
<parameter type-id="type-id-56"/>
<parameter type-id="type-id-56"/>
<parameter type-id="type-id-56"/>
<return type-id="type-id-8"/>
</function-decl>
<function-decl name="hm_state_view" mangled-name="hm_state_view" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_state_view@@HORSEMUSKET_1">
<parameter type-id="type-id-131"/>
<parameter type-id="type-id-92"/>
<parameter type-id="type-id-56"/>
<return type-id="type-id-145"/>
</function-decl>
<function-decl name="hm_state_viewer" mangled-name="hm_state_viewer" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_state_viewer@@HORSEMUSKET_1">
<parameter type-id="type-id-92"/>
<return type-id="type-id-56"/>
</function-decl>
<function-decl name="hm_state_guess" mangled-name="hm_state_guess" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_state_guess@@HORSEMUSKET_1">
<parameter type-id="type-id-131"/>
<parameter type-id="type-id-92"/>
<parameter type-id="type-id-452"/>
<return type-id="type-id-145"/>
</function-decl>
<function-decl name="hm_env_reset" mangled-name="hm_env_reset" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_env_reset@@HORSEMUSKET_1">
<parameter type-id="type-id-767"/>
<parameter type-id="type-id-770"/>
<parameter type-id="type-id-92"/>
<parameter type-id="type-id-94"/>
<parameter type-id="type-id-94"/>
<return type-id="type-id-145"/>
</function-decl>
<function-decl name="hm_env_step" mangled-name="hm_env_step" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_env_step@@HORSEMUSKET_1">
<parameter type-id="type-id-767"/>
<parameter type-id="type-id-770"/>
<parameter type-id="type-id-769"/>
<parameter type-id="type-id-439"/>
<return type-id="type-id-145"/>
</function-decl>
<function-decl name="hm_env_state" mangled-name="hm_env_state" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_env_state@@HORSEMUSKET_1">
<parameter type-id="type-id-765"/>
<parameter type-id="type-id-56"/>
<return type-id="type-id-92"/>
</function-decl>
<function-decl name="hm_env_new" mangled-name="hm_env_new" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_env_new@@HORSEMUSKET_1">
<parameter type-id="type-id-773"/>
<parameter type-id="type-id-415"/>
<parameter type-id="type-id-56"/>
<return type-id="type-id-145"/>
</function-decl>
<function-decl name="hm_env_free" mangled-name="hm_env_free" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_env_free@@HORSEMUSKET_1">
<parameter type-id="type-id-770"/>
<return type-id="type-id-494"/>
</function-decl>
<function-decl name="hm_env_describe" mangled-name="hm_env_describe" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_env_describe@@HORSEMUSKET_1">
<parameter type-id="type-id-774"/>
<parameter type-id="type-id-765"/>
<return type-id="type-id-145"/>
</function-decl>
<function-decl name="hm_env_name" mangled-name="hm_env_name" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_env_name@@HORSEMUSKET_1">
<parameter type-id="type-id-765"/>
<parameter type-id="type-id-56"/>
<parameter type-id="type-id-56"/>
<return type-id="type-id-8"/>
</function-decl>
<function-decl name="hm_env_observe" mangled-name="hm_env_observe" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_env_observe@@HORSEMUSKET_1">
<parameter type-id="type-id-275"/>
<parameter type-id="type-id-56"/>
<parameter type-id="type-id-770"/>
<parameter type-id="type-id-92"/>
<parameter type-id="type-id-56"/>
<return type-id="type-id-56"/>
</function-decl>
<function-decl name="hm_env_mask" mangled-name="hm_env_mask" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_env_mask@@HORSEMUSKET_1">
<parameter type-id="type-id-662"/>
<parameter type-id="type-id-56"/>
<parameter type-id="type-id-770"/>
<parameter type-id="type-id-92"/>
<return type-id="type-id-56"/>
</function-decl>
<function-decl name="hm_env_features" mangled-name="hm_env_features" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_env_features@@HORSEMUSKET_1">
<parameter type-id="type-id-74"/>
<parameter type-id="type-id-56"/>
<parameter type-id="type-id-770"/>
<parameter type-id="type-id-92"/>
<return type-id="type-id-56"/>
</function-decl>
<function-decl name="hm_env_index" mangled-name="hm_env_index" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_env_index@@HORSEMUSKET_1">
<parameter type-id="type-id-770"/>
<parameter type-id="type-id-92"/>
<parameter type-id="type-id-390"/>
<return type-id="type-id-56"/>
</function-decl>
<function-decl name="hm_env_action" mangled-name="hm_env_action" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_env_action@@HORSEMUSKET_1">
<parameter type-id="type-id-73"/>
<parameter type-id="type-id-770"/>
<parameter type-id="type-id-92"/>
<parameter type-id="type-id-56"/>
<return type-id="type-id-145"/>
</function-decl>
<function-decl name="hm_bundled_count" mangled-name="hm_bundled_count" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_bundled_count@@HORSEMUSKET_1">
<return type-id="type-id-56"/>
</function-decl>
<function-decl name="hm_bundled_name" mangled-name="hm_bundled_name" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_bundled_name@@HORSEMUSKET_1">
<parameter type-id="type-id-300"/>
<parameter type-id="type-id-56"/>
<parameter type-id="type-id-56"/>
<return type-id="type-id-56"/>
</function-decl>
<function-decl name="hm_overrides_text" mangled-name="hm_overrides_text" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_overrides_text@@HORSEMUSKET_1">
<parameter type-id="type-id-300"/>
<parameter type-id="type-id-56"/>
<parameter type-id="type-id-298"/>
<parameter type-id="type-id-56"/>
<parameter type-id="type-id-439"/>
<return type-id="type-id-56"/>
</function-decl>
<function-decl name="hm_scenario_make" mangled-name="hm_scenario_make" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_scenario_make@@HORSEMUSKET_1">
<parameter type-id="type-id-300"/>
<parameter type-id="type-id-56"/>
<parameter type-id="type-id-8"/>
<parameter type-id="type-id-778"/>
<parameter type-id="type-id-439"/>
<return type-id="type-id-56"/>
</function-decl>
<function-decl name="hm_tally_merge" mangled-name="hm_tally_merge" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_tally_merge@@HORSEMUSKET_1">
<parameter type-id="type-id-792"/>
<parameter type-id="type-id-8"/>
<parameter type-id="type-id-56"/>
<parameter type-id="type-id-439"/>
<return type-id="type-id-145"/>
</function-decl>
<function-decl name="hm_match_awaits" mangled-name="hm_match_awaits" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_match_awaits@@HORSEMUSKET_1">
<parameter type-id="type-id-824"/>
<return type-id="type-id-56"/>
</function-decl>
<function-decl name="hm_match_think" mangled-name="hm_match_think" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_match_think@@HORSEMUSKET_1">
<parameter type-id="type-id-825"/>
<parameter type-id="type-id-56"/>
<return type-id="type-id-56"/>
</function-decl>
<function-decl name="hm_match_bot" mangled-name="hm_match_bot" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_match_bot@@HORSEMUSKET_1">
<parameter type-id="type-id-825"/>
<parameter type-id="type-id-56"/>
<return type-id="type-id-435"/>
</function-decl>
<function-decl name="hm_match_hint" mangled-name="hm_match_hint" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_match_hint@@HORSEMUSKET_1">
<parameter type-id="type-id-445"/>
<parameter type-id="type-id-824"/>
<parameter type-id="type-id-56"/>
<return type-id="type-id-145"/>
</function-decl>
<function-decl name="hm_match_apply" mangled-name="hm_match_apply" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_match_apply@@HORSEMUSKET_1">
<parameter type-id="type-id-825"/>
<parameter type-id="type-id-390"/>
<parameter type-id="type-id-440"/>
<parameter type-id="type-id-439"/>
<return type-id="type-id-145"/>
</function-decl>
<function-decl name="hm_match_step" mangled-name="hm_match_step" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_match_step@@HORSEMUSKET_1">
<parameter type-id="type-id-825"/>
<parameter type-id="type-id-440"/>
<parameter type-id="type-id-439"/>
<return type-id="type-id-145"/>
</function-decl>
<function-decl name="hm_match_run" mangled-name="hm_match_run" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_match_run@@HORSEMUSKET_1">
<parameter type-id="type-id-825"/>
<parameter type-id="type-id-439"/>
<return type-id="type-id-145"/>
</function-decl>
<function-decl name="hm_match_undo_step" mangled-name="hm_match_undo_step" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_match_undo_step@@HORSEMUSKET_1">
<parameter type-id="type-id-824"/>
<return type-id="type-id-56"/>
</function-decl>
<function-decl name="hm_match_redo_step" mangled-name="hm_match_redo_step" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_match_redo_step@@HORSEMUSKET_1">
<parameter type-id="type-id-824"/>
<return type-id="type-id-56"/>
</function-decl>
<function-decl name="hm_match_resume" mangled-name="hm_match_resume" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_match_resume@@HORSEMUSKET_1">
<parameter type-id="type-id-832"/>
<parameter type-id="type-id-815"/>
<parameter type-id="type-id-831"/>
<parameter type-id="type-id-439"/>
<return type-id="type-id-145"/>
</function-decl>
<function-decl name="hm_match_new" mangled-name="hm_match_new" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_match_new@@HORSEMUSKET_1">
<parameter type-id="type-id-832"/>
<parameter type-id="type-id-415"/>
<parameter type-id="type-id-831"/>
<parameter type-id="type-id-439"/>
<return type-id="type-id-145"/>
</function-decl>
<function-decl name="hm_match_free" mangled-name="hm_match_free" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_match_free@@HORSEMUSKET_1">
<parameter type-id="type-id-825"/>
<return type-id="type-id-494"/>
</function-decl>
<function-decl name="hm_match_state" mangled-name="hm_match_state" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_match_state@@HORSEMUSKET_1">
<parameter type-id="type-id-824"/>
<return type-id="type-id-92"/>
</function-decl>
<function-decl name="hm_match_record" mangled-name="hm_match_record" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_match_record@@HORSEMUSKET_1">
<parameter type-id="type-id-824"/>
<parameter type-id="type-id-56"/>
<return type-id="type-id-815"/>
</function-decl>
<function-decl name="hm_match_describe" mangled-name="hm_match_describe" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_match_describe@@HORSEMUSKET_1">
<parameter type-id="type-id-833"/>
<parameter type-id="type-id-824"/>
<return type-id="type-id-145"/>
</function-decl>
<function-decl name="hm_tally_new" mangled-name="hm_tally_new" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_tally_new@@HORSEMUSKET_1">
<parameter type-id="type-id-792"/>
<parameter type-id="type-id-824"/>
<parameter type-id="type-id-842"/>
<return type-id="type-id-145"/>
</function-decl>
<function-decl name="hm_tally_free" mangled-name="hm_tally_free" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_tally_free@@HORSEMUSKET_1">
<parameter type-id="type-id-791"/>
<return type-id="type-id-494"/>
</function-decl>
<function-decl name="hm_tally_add" mangled-name="hm_tally_add" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_tally_add@@HORSEMUSKET_1">
<parameter type-id="type-id-791"/>
<parameter type-id="type-id-824"/>
<parameter type-id="type-id-94"/>
<return type-id="type-id-145"/>
</function-decl>
<function-decl name="hm_tally_describe" mangled-name="hm_tally_describe" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_tally_describe@@HORSEMUSKET_1">
<parameter type-id="type-id-844"/>
<parameter type-id="type-id-840"/>
<return type-id="type-id-145"/>
</function-decl>
<function-decl name="hm_tally_get" mangled-name="hm_tally_get" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_tally_get@@HORSEMUSKET_1">
<parameter type-id="type-id-845"/>
<parameter type-id="type-id-840"/>
<parameter type-id="type-id-56"/>
<return type-id="type-id-145"/>
</function-decl>
<function-decl name="hm_share_get" mangled-name="hm_share_get" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_share_get@@HORSEMUSKET_1">
<parameter type-id="type-id-843"/>
<parameter type-id="type-id-94"/>
<parameter type-id="type-id-94"/>
<return type-id="type-id-145"/>
</function-decl>
<function-decl name="hm_odds_new" mangled-name="hm_odds_new" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_odds_new@@HORSEMUSKET_1">
<parameter type-id="type-id-848"/>
<parameter type-id="type-id-415"/>
<return type-id="type-id-145"/>
</function-decl>
<function-decl name="hm_odds_free" mangled-name="hm_odds_free" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_odds_free@@HORSEMUSKET_1">
<parameter type-id="type-id-654"/>
<return type-id="type-id-494"/>
</function-decl>
<function-decl name="hm_odds_count" mangled-name="hm_odds_count" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_odds_count@@HORSEMUSKET_1">
<parameter type-id="type-id-847"/>
<return type-id="type-id-56"/>
</function-decl>
<function-decl name="hm_odds_get" mangled-name="hm_odds_get" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_odds_get@@HORSEMUSKET_1">
<parameter type-id="type-id-849"/>
<parameter type-id="type-id-847"/>
<parameter type-id="type-id-56"/>
<return type-id="type-id-145"/>
</function-decl>
<function-decl name="hm_odds_summary_in" mangled-name="hm_odds_summary_in" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_odds_summary_in@@HORSEMUSKET_1">
<parameter type-id="type-id-300"/>
<parameter type-id="type-id-56"/>
<parameter type-id="type-id-847"/>
<parameter type-id="type-id-56"/>
<parameter type-id="type-id-528"/>
<return type-id="type-id-56"/>
</function-decl>
<function-decl name="hm_odds_summary" mangled-name="hm_odds_summary" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_odds_summary@@HORSEMUSKET_1">
<parameter type-id="type-id-300"/>
<parameter type-id="type-id-56"/>
<parameter type-id="type-id-847"/>
<parameter type-id="type-id-56"/>
<return type-id="type-id-56"/>
</function-decl>
<function-decl name="hm_odds_events" mangled-name="hm_odds_events" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_odds_events@@HORSEMUSKET_1">
<parameter type-id="type-id-440"/>
<parameter type-id="type-id-847"/>
<parameter type-id="type-id-56"/>
<return type-id="type-id-145"/>
</function-decl>
<function-decl name="hm_odds_state" mangled-name="hm_odds_state" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_odds_state@@HORSEMUSKET_1">
<parameter type-id="type-id-131"/>
<parameter type-id="type-id-847"/>
<parameter type-id="type-id-56"/>
<return type-id="type-id-145"/>
</function-decl>
<function-decl name="hm_odds_factors" mangled-name="hm_odds_factors" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_odds_factors@@HORSEMUSKET_1">
<parameter type-id="type-id-440"/>
<parameter type-id="type-id-847"/>
<return type-id="type-id-145"/>
</function-decl>
<function-decl name="hm_record_crossings" mangled-name="hm_record_crossings" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_record_crossings@@HORSEMUSKET_1">
<parameter type-id="type-id-851"/>
<parameter type-id="type-id-56"/>
<return type-id="type-id-56"/>
</function-decl>
<function-decl name="hm_action_encode" mangled-name="hm_action_encode" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_action_encode@@HORSEMUSKET_1">
<parameter type-id="type-id-662"/>
<parameter type-id="type-id-56"/>
<parameter type-id="type-id-415"/>
<parameter type-id="type-id-390"/>
<return type-id="type-id-56"/>
</function-decl>
<function-decl name="hm_state_encode" mangled-name="hm_state_encode" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_state_encode@@HORSEMUSKET_1">
<parameter type-id="type-id-662"/>
<parameter type-id="type-id-56"/>
<parameter type-id="type-id-92"/>
<return type-id="type-id-56"/>
</function-decl>
<function-decl name="hm_action_decode" mangled-name="hm_action_decode" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_action_decode@@HORSEMUSKET_1">
<parameter type-id="type-id-73"/>
<parameter type-id="type-id-415"/>
<parameter type-id="type-id-853"/>
<parameter type-id="type-id-56"/>
<parameter type-id="type-id-439"/>
<return type-id="type-id-145"/>
</function-decl>
<function-decl name="hm_state_decode" mangled-name="hm_state_decode" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_state_decode@@HORSEMUSKET_1">
<parameter type-id="type-id-131"/>
<parameter type-id="type-id-853"/>
<parameter type-id="type-id-56"/>
<parameter type-id="type-id-439"/>
<return type-id="type-id-145"/>
</function-decl>
<function-decl name="hm_record_keep" mangled-name="hm_record_keep" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_record_keep@@HORSEMUSKET_1">
<parameter type-id="type-id-815"/>
<parameter type-id="type-id-8"/>
<parameter type-id="type-id-439"/>
<return type-id="type-id-145"/>
</function-decl>
<function-decl name="hm_record_loss" mangled-name="hm_record_loss" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_record_loss@@HORSEMUSKET_1">
<parameter type-id="type-id-856"/>
<parameter type-id="type-id-851"/>
<parameter type-id="type-id-56"/>
<parameter type-id="type-id-56"/>
<return type-id="type-id-145"/>
</function-decl>
<function-decl name="hm_decision_name" mangled-name="hm_decision_name" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_decision_name@@HORSEMUSKET_1">
<parameter type-id="type-id-415"/>
<parameter type-id="type-id-56"/>
<return type-id="type-id-8"/>
</function-decl>
<function-decl name="hm_record_set_orders" mangled-name="hm_record_set_orders" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_record_set_orders@@HORSEMUSKET_1">
<parameter type-id="type-id-815"/>
<parameter type-id="type-id-56"/>
<parameter type-id="type-id-8"/>
<parameter type-id="type-id-439"/>
<return type-id="type-id-145"/>
</function-decl>
<function-decl name="hm_record_orders" mangled-name="hm_record_orders" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_record_orders@@HORSEMUSKET_1">
<parameter type-id="type-id-300"/>
<parameter type-id="type-id-56"/>
<parameter type-id="type-id-851"/>
<parameter type-id="type-id-56"/>
<return type-id="type-id-56"/>
</function-decl>
<function-decl name="hm_record_new" mangled-name="hm_record_new" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_record_new@@HORSEMUSKET_1">
<parameter type-id="type-id-860"/>
<parameter type-id="type-id-415"/>
<return type-id="type-id-145"/>
</function-decl>
<function-decl name="hm_record_free" mangled-name="hm_record_free" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_record_free@@HORSEMUSKET_1">
<parameter type-id="type-id-815"/>
<return type-id="type-id-494"/>
</function-decl>
<function-decl name="hm_record_state" mangled-name="hm_record_state" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_record_state@@HORSEMUSKET_1">
<parameter type-id="type-id-851"/>
<return type-id="type-id-92"/>
</function-decl>
<function-decl name="hm_record_describe" mangled-name="hm_record_describe" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_record_describe@@HORSEMUSKET_1">
<parameter type-id="type-id-861"/>
<parameter type-id="type-id-851"/>
<return type-id="type-id-145"/>
</function-decl>
<function-decl name="hm_record_set_seed" mangled-name="hm_record_set_seed" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_record_set_seed@@HORSEMUSKET_1">
<parameter type-id="type-id-815"/>
<parameter type-id="type-id-94"/>
<return type-id="type-id-145"/>
</function-decl>
<function-decl name="hm_record_rng" mangled-name="hm_record_rng" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_record_rng@@HORSEMUSKET_1">
<parameter type-id="type-id-452"/>
<parameter type-id="type-id-851"/>
<return type-id="type-id-145"/>
</function-decl>
<function-decl name="hm_record_set_notes" mangled-name="hm_record_set_notes" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_record_set_notes@@HORSEMUSKET_1">
<parameter type-id="type-id-815"/>
<parameter type-id="type-id-8"/>
<return type-id="type-id-145"/>
</function-decl>
<function-decl name="hm_record_verify" mangled-name="hm_record_verify" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_record_verify@@HORSEMUSKET_1">
<parameter type-id="type-id-859"/>
<parameter type-id="type-id-851"/>
<parameter type-id="type-id-439"/>
<return type-id="type-id-145"/>
</function-decl>
<function-decl name="hm_record_verify_for" mangled-name="hm_record_verify_for" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_record_verify_for@@HORSEMUSKET_1">
<parameter type-id="type-id-851"/>
<parameter type-id="type-id-56"/>
<parameter type-id="type-id-439"/>
<return type-id="type-id-145"/>
</function-decl>
<function-decl name="hm_record_load" mangled-name="hm_record_load" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_record_load@@HORSEMUSKET_1">
<parameter type-id="type-id-860"/>
<parameter type-id="type-id-8"/>
<parameter type-id="type-id-403"/>
<parameter type-id="type-id-439"/>
<return type-id="type-id-145"/>
</function-decl>
<function-decl name="hm_record_parse" mangled-name="hm_record_parse" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_record_parse@@HORSEMUSKET_1">
<parameter type-id="type-id-860"/>
<parameter type-id="type-id-8"/>
<parameter type-id="type-id-56"/>
<parameter type-id="type-id-403"/>
<parameter type-id="type-id-439"/>
<return type-id="type-id-145"/>
</function-decl>
<function-decl name="hm_record_text" mangled-name="hm_record_text" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_record_text@@HORSEMUSKET_1">
<parameter type-id="type-id-300"/>
<parameter type-id="type-id-56"/>
<parameter type-id="type-id-851"/>
<return type-id="type-id-56"/>
</function-decl>
<function-decl name="hm_record_save" mangled-name="hm_record_save" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_record_save@@HORSEMUSKET_1">
<parameter type-id="type-id-851"/>
<parameter type-id="type-id-8"/>
<parameter type-id="type-id-439"/>
<return type-id="type-id-145"/>
</function-decl>
<function-decl name="hm_record_stamp" mangled-name="hm_record_stamp" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_record_stamp@@HORSEMUSKET_1">
<parameter type-id="type-id-303"/>
<parameter type-id="type-id-851"/>
<parameter type-id="type-id-56"/>
<return type-id="type-id-145"/>
</function-decl>
<function-decl name="hm_record_check_stamp" mangled-name="hm_record_check_stamp" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_record_check_stamp@@HORSEMUSKET_1">
<parameter type-id="type-id-851"/>
<parameter type-id="type-id-56"/>
<parameter type-id="type-id-94"/>
<parameter type-id="type-id-439"/>
<return type-id="type-id-145"/>
</function-decl>
<function-decl name="hm_record_apply" mangled-name="hm_record_apply" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_record_apply@@HORSEMUSKET_1">
<parameter type-id="type-id-815"/>
<parameter type-id="type-id-390"/>
<parameter type-id="type-id-440"/>
<parameter type-id="type-id-439"/>
<return type-id="type-id-145"/>
</function-decl>
<function-decl name="hm_record_redo" mangled-name="hm_record_redo" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_record_redo@@HORSEMUSKET_1">
<parameter type-id="type-id-815"/>
<parameter type-id="type-id-440"/>
<return type-id="type-id-145"/>
</function-decl>
<function-decl name="hm_record_action" mangled-name="hm_record_action" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_record_action@@HORSEMUSKET_1">
<parameter type-id="type-id-73"/>
<parameter type-id="type-id-851"/>
<parameter type-id="type-id-56"/>
<return type-id="type-id-145"/>
</function-decl>
<function-decl name="hm_record_recall" mangled-name="hm_record_recall" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_record_recall@@HORSEMUSKET_1">
<parameter type-id="type-id-131"/>
<parameter type-id="type-id-440"/>
<parameter type-id="type-id-851"/>
<parameter type-id="type-id-56"/>
<return type-id="type-id-145"/>
</function-decl>
<function-decl name="hm_record_subgame" mangled-name="hm_record_subgame" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_record_subgame@@HORSEMUSKET_1">
<parameter type-id="type-id-860"/>
<parameter type-id="type-id-815"/>
<parameter type-id="type-id-439"/>
<return type-id="type-id-145"/>
</function-decl>
<function-decl name="hm_record_report" mangled-name="hm_record_report" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_record_report@@HORSEMUSKET_1">
<parameter type-id="type-id-815"/>
<parameter type-id="type-id-439"/>
<return type-id="type-id-145"/>
</function-decl>
<function-decl name="hm_record_summary" mangled-name="hm_record_summary" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_record_summary@@HORSEMUSKET_1">
<parameter type-id="type-id-440"/>
<parameter type-id="type-id-851"/>
<parameter type-id="type-id-56"/>
<return type-id="type-id-145"/>
</function-decl>
<function-decl name="hm_record_set_policy" mangled-name="hm_record_set_policy" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_record_set_policy@@HORSEMUSKET_1">
<parameter type-id="type-id-815"/>
<parameter type-id="type-id-80"/>
<return type-id="type-id-145"/>
</function-decl>
<function-decl name="hm_record_check_seek" mangled-name="hm_record_check_seek" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_record_check_seek@@HORSEMUSKET_1">
<parameter type-id="type-id-851"/>
<parameter type-id="type-id-56"/>
<parameter type-id="type-id-439"/>
<return type-id="type-id-145"/>
</function-decl>
<function-decl name="hm_record_seek" mangled-name="hm_record_seek" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_record_seek@@HORSEMUSKET_1">
<parameter type-id="type-id-815"/>
<parameter type-id="type-id-56"/>
<return type-id="type-id-145"/>
</function-decl>
<function-decl name="hm_record_undo" mangled-name="hm_record_undo" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_record_undo@@HORSEMUSKET_1">
<parameter type-id="type-id-815"/>
<return type-id="type-id-145"/>
</function-decl>
<function-decl name="hm_record_view" mangled-name="hm_record_view" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_record_view@@HORSEMUSKET_1">
<parameter type-id="type-id-860"/>
<parameter type-id="type-id-851"/>
<parameter type-id="type-id-56"/>
<return type-id="type-id-145"/>
</function-decl>
<function-decl name="hm_record_html" mangled-name="hm_record_html" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_record_html@@HORSEMUSKET_1">
<parameter type-id="type-id-300"/>
<parameter type-id="type-id-56"/>
<parameter type-id="type-id-851"/>
<parameter type-id="type-id-56"/>
<parameter type-id="type-id-528"/>
<return type-id="type-id-56"/>
</function-decl>
<function-decl name="hm_card_json" mangled-name="hm_card_json" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_card_json@@HORSEMUSKET_1">
<parameter type-id="type-id-300"/>
<parameter type-id="type-id-56"/>
<parameter type-id="type-id-92"/>
<parameter type-id="type-id-56"/>
<return type-id="type-id-56"/>
</function-decl>
<function-decl name="hm_catalog_json" mangled-name="hm_catalog_json" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_catalog_json@@HORSEMUSKET_1">
<parameter type-id="type-id-300"/>
<parameter type-id="type-id-56"/>
<parameter type-id="type-id-583"/>
<parameter type-id="type-id-8"/>
<return type-id="type-id-56"/>
</function-decl>
<function-decl name="hm_record_losses_json" mangled-name="hm_record_losses_json" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_record_losses_json@@HORSEMUSKET_1">
<parameter type-id="type-id-300"/>
<parameter type-id="type-id-56"/>
<parameter type-id="type-id-851"/>
<parameter type-id="type-id-56"/>
<return type-id="type-id-56"/>
</function-decl>
<function-decl name="hm_message_json" mangled-name="hm_message_json" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_message_json@@HORSEMUSKET_1">
<parameter type-id="type-id-300"/>
<parameter type-id="type-id-56"/>
<parameter type-id="type-id-532"/>
<return type-id="type-id-56"/>
</function-decl>
<function-decl name="hm_error_json" mangled-name="hm_error_json" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_error_json@@HORSEMUSKET_1">
<parameter type-id="type-id-300"/>
<parameter type-id="type-id-56"/>
<parameter type-id="type-id-397"/>
<return type-id="type-id-56"/>
</function-decl>
<function-decl name="hm_event_json" mangled-name="hm_event_json" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_event_json@@HORSEMUSKET_1">
<parameter type-id="type-id-300"/>
<parameter type-id="type-id-56"/>
<parameter type-id="type-id-610"/>
<parameter type-id="type-id-56"/>
<parameter type-id="type-id-92"/>
<return type-id="type-id-56"/>
</function-decl>
<function-decl name="hm_string_json" mangled-name="hm_string_json" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_string_json@@HORSEMUSKET_1">
<parameter type-id="type-id-300"/>
<parameter type-id="type-id-56"/>
<parameter type-id="type-id-8"/>
<return type-id="type-id-56"/>
</function-decl>
<function-decl name="hm_odds_json" mangled-name="hm_odds_json" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_odds_json@@HORSEMUSKET_1">
<parameter type-id="type-id-300"/>
<parameter type-id="type-id-56"/>
<parameter type-id="type-id-847"/>
<return type-id="type-id-56"/>
</function-decl>
<function-decl name="hm_state_json" mangled-name="hm_state_json" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_state_json@@HORSEMUSKET_1">
<parameter type-id="type-id-300"/>
<parameter type-id="type-id-56"/>
<parameter type-id="type-id-92"/>
<parameter type-id="type-id-390"/>
<parameter type-id="type-id-56"/>
<return type-id="type-id-56"/>
</function-decl>
<function-decl name="hm_tally_json" mangled-name="hm_tally_json" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_tally_json@@HORSEMUSKET_1">
<parameter type-id="type-id-300"/>
<parameter type-id="type-id-56"/>
<parameter type-id="type-id-840"/>
<return type-id="type-id-56"/>
</function-decl>
<function-decl name="hm_threats_json" mangled-name="hm_threats_json" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_threats_json@@HORSEMUSKET_1">
<parameter type-id="type-id-300"/>
<parameter type-id="type-id-56"/>
<parameter type-id="type-id-865"/>
<parameter type-id="type-id-92"/>
<return type-id="type-id-56"/>
</function-decl>
<function-decl name="hm_record_svg" mangled-name="hm_record_svg" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_record_svg@@HORSEMUSKET_1">
<parameter type-id="type-id-300"/>
<parameter type-id="type-id-56"/>
<parameter type-id="type-id-851"/>
<parameter type-id="type-id-56"/>
<parameter type-id="type-id-874"/>
<parameter type-id="type-id-528"/>
<return type-id="type-id-56"/>
</function-decl>
<function-decl name="hm_state_svg_in" mangled-name="hm_state_svg_in" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_state_svg_in@@HORSEMUSKET_1">
<parameter type-id="type-id-300"/>
<parameter type-id="type-id-56"/>
<parameter type-id="type-id-92"/>
<parameter type-id="type-id-610"/>
<parameter type-id="type-id-874"/>
<parameter type-id="type-id-528"/>
<return type-id="type-id-56"/>
</function-decl>
<function-decl name="hm_state_svg" mangled-name="hm_state_svg" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_state_svg@@HORSEMUSKET_1">
<parameter type-id="type-id-300"/>
<parameter type-id="type-id-56"/>
<parameter type-id="type-id-92"/>
<parameter type-id="type-id-610"/>
<parameter type-id="type-id-874"/>
<return type-id="type-id-56"/>
</function-decl>
<function-decl name="hm_events_story" mangled-name="hm_events_story" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_events_story@@HORSEMUSKET_1">
<parameter type-id="type-id-300"/>
<parameter type-id="type-id-56"/>
<parameter type-id="type-id-610"/>
<parameter type-id="type-id-528"/>
<return type-id="type-id-56"/>
</function-decl>
<function-decl name="hm_record_story" mangled-name="hm_record_story" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_record_story@@HORSEMUSKET_1">
<parameter type-id="type-id-300"/>
<parameter type-id="type-id-56"/>
<parameter type-id="type-id-851"/>
<parameter type-id="type-id-56"/>
<parameter type-id="type-id-56"/>
<parameter type-id="type-id-528"/>
<return type-id="type-id-56"/>
</function-decl>
<function-decl name="hm_state_text_in" mangled-name="hm_state_text_in" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_state_text_in@@HORSEMUSKET_1">
<parameter type-id="type-id-300"/>
<parameter type-id="type-id-56"/>
<parameter type-id="type-id-92"/>
<parameter type-id="type-id-878"/>
<parameter type-id="type-id-528"/>
<return type-id="type-id-56"/>
</function-decl>
<function-decl name="hm_state_text" mangled-name="hm_state_text" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_state_text@@HORSEMUSKET_1">
<parameter type-id="type-id-300"/>
<parameter type-id="type-id-56"/>
<parameter type-id="type-id-92"/>
<parameter type-id="type-id-878"/>
<return type-id="type-id-56"/>
</function-decl>
<function-decl name="hm_threats_new" mangled-name="hm_threats_new" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_threats_new@@HORSEMUSKET_1">
<parameter type-id="type-id-903"/>
<parameter type-id="type-id-415"/>
<return type-id="type-id-145"/>
</function-decl>
<function-decl name="hm_threats_free" mangled-name="hm_threats_free" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_threats_free@@HORSEMUSKET_1">
<parameter type-id="type-id-902"/>
<return type-id="type-id-494"/>
</function-decl>
<function-decl name="hm_threats_get" mangled-name="hm_threats_get" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_threats_get@@HORSEMUSKET_1">
<parameter type-id="type-id-869"/>
<parameter type-id="type-id-865"/>
<parameter type-id="type-id-56"/>
<return type-id="type-id-145"/>
</function-decl>
<function-decl name="hm_threats_danger" mangled-name="hm_threats_danger" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_threats_danger@@HORSEMUSKET_1">
<parameter type-id="type-id-901"/>
<parameter type-id="type-id-865"/>
<parameter type-id="type-id-56"/>
<return type-id="type-id-145"/>
</function-decl>
<function-decl name="hm_threats_find" mangled-name="hm_threats_find" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_threats_find@@HORSEMUSKET_1">
<parameter type-id="type-id-902"/>
<parameter type-id="type-id-92"/>
<parameter type-id="type-id-912"/>
<parameter type-id="type-id-439"/>
<return type-id="type-id-56"/>
</function-decl>
<function-decl name="hm_threats_survey" mangled-name="hm_threats_survey" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="hm_threats_survey@@HORSEMUSKET_1">
<parameter type-id="type-id-902"/>
<parameter type-id="type-id-92"/>
<parameter type-id="type-id-912"/>
<parameter type-id="type-id-439"/>
<return type-id="type-id-56"/>
</function-decl>
<pointer-type-def type-id="type-id-315" size-in-bits="64" id="type-id-435"/>
<type-decl name="void" id="type-id-494"/>
<pointer-type-def type-id="type-id-435" size-in-bits="64" id="type-id-436"/>
<pointer-type-def type-id="type-id-414" size-in-bits="64" id="type-id-415"/>
<pointer-type-def type-id="type-id-384" size-in-bits="64" id="type-id-8"/>
<pointer-type-def type-id="type-id-323" size-in-bits="64" id="type-id-439"/>
<typedef-decl name="hm_status" type-id="type-id-56" id="type-id-145"/>
<pointer-type-def type-id="type-id-402" size-in-bits="64" id="type-id-403"/>
<pointer-type-def type-id="type-id-418" size-in-bits="64" id="type-id-92"/>
<pointer-type-def type-id="type-id-214" size-in-bits="64" id="type-id-452"/>
<typedef-decl name="int32_t" type-id="type-id-305" id="type-id-56"/>
<pointer-type-def type-id="type-id-329" size-in-bits="64" id="type-id-445"/>
<pointer-type-def type-id="type-id-394" size-in-bits="64" id="type-id-395"/>
<pointer-type-def type-id="type-id-137" size-in-bits="64" id="type-id-73"/>
<pointer-type-def type-id="type-id-2" size-in-bits="64" id="type-id-300"/>
<pointer-type-def type-id="type-id-396" size-in-bits="64" id="type-id-397"/>
<pointer-type-def type-id="type-id-527" size-in-bits="64" id="type-id-528"/>
<pointer-type-def type-id="type-id-530" size-in-bits="64" id="type-id-533"/>
<pointer-type-def type-id="type-id-531" size-in-bits="64" id="type-id-532"/>
<typedef-decl name="uint64_t" type-id="type-id-311" id="type-id-94"/>
<typedef-decl name="uint32_t" type-id="type-id-310" id="type-id-80"/>
<pointer-type-def type-id="type-id-587" size-in-bits="64" id="type-id-588"/>
<pointer-type-def type-id="type-id-573" size-in-bits="64" id="type-id-587"/>
<pointer-type-def type-id="type-id-582" size-in-bits="64" id="type-id-583"/>
<pointer-type-def type-id="type-id-574" size-in-bits="64" id="type-id-570"/>
<pointer-type-def type-id="type-id-592" size-in-bits="64" id="type-id-593"/>
<pointer-type-def type-id="type-id-389" size-in-bits="64" id="type-id-390"/>
<pointer-type-def type-id="type-id-351" size-in-bits="64" id="type-id-131"/>
<pointer-type-def type-id="type-id-325" size-in-bits="64" id="type-id-440"/>
<pointer-type-def type-id="type-id-94" size-in-bits="64" id="type-id-303"/>
<pointer-type-def type-id="type-id-598" size-in-bits="64" id="type-id-599"/>
<pointer-type-def type-id="type-id-601" size-in-bits="64" id="type-id-602"/>
<pointer-type-def type-id="type-id-605" size-in-bits="64" id="type-id-606"/>
<pointer-type-def type-id="type-id-440" size-in-bits="64" id="type-id-612"/>
<pointer-type-def type-id="type-id-609" size-in-bits="64" id="type-id-610"/>
<pointer-type-def type-id="type-id-608" size-in-bits="64" id="type-id-611"/>
<pointer-type-def type-id="type-id-35" size-in-bits="64" id="type-id-158"/>
<pointer-type-def type-id="type-id-648" size-in-bits="64" id="type-id-654"/>
<pointer-type-def type-id="type-id-652" size-in-bits="64" id="type-id-653"/>
<pointer-type-def type-id="type-id-156" size-in-bits="64" id="type-id-694"/>
<pointer-type-def type-id="type-id-348" size-in-bits="64" id="type-id-156"/>
<pointer-type-def type-id="type-id-691" size-in-bits="64" id="type-id-695"/>
<pointer-type-def type-id="type-id-349" size-in-bits="64" id="type-id-455"/>
<pointer-type-def type-id="type-id-56" size-in-bits="64" id="type-id-74"/>
<pointer-type-def type-id="type-id-131" size-in-bits="64" id="type-id-703"/>
<pointer-type-def type-id="type-id-699" size-in-bits="64" id="type-id-701"/>
<pointer-type-def type-id="type-id-700" size-in-bits="64" id="type-id-702"/>
<pointer-type-def type-id="type-id-714" size-in-bits="64" id="type-id-720"/>
<pointer-type-def type-id="type-id-713" size-in-bits="64" id="type-id-719"/>
<pointer-type-def type-id="type-id-715" size-in-bits="64" id="type-id-721"/>
<pointer-type-def type-id="type-id-712" size-in-bits="64" id="type-id-718"/>
<pointer-type-def type-id="type-id-711" size-in-bits="64" id="type-id-717"/>
<pointer-type-def type-id="type-id-710" size-in-bits="64" id="type-id-716"/>
<pointer-type-def type-id="type-id-725" size-in-bits="64" id="type-id-726"/>
<pointer-type-def type-id="type-id-766" size-in-bits="64" id="type-id-767"/>
<pointer-type-def type-id="type-id-757" size-in-bits="64" id="type-id-770"/>
<pointer-type-def type-id="type-id-768" size-in-bits="64" id="type-id-769"/>
<pointer-type-def type-id="type-id-764" size-in-bits="64" id="type-id-765"/>
<pointer-type-def type-id="type-id-770" size-in-bits="64" id="type-id-773"/>
<pointer-type-def type-id="type-id-772" size-in-bits="64" id="type-id-774"/>
<pointer-type-def type-id="type-id-47" size-in-bits="64" id="type-id-275"/>
<pointer-type-def type-id="type-id-371" size-in-bits="64" id="type-id-662"/>
<pointer-type-def type-id="type-id-387" size-in-bits="64" id="type-id-298"/>
<pointer-type-def type-id="type-id-777" size-in-bits="64" id="type-id-778"/>
<pointer-type-def type-id="type-id-791" size-in-bits="64" id="type-id-792"/>
<pointer-type-def type-id="type-id-823" size-in-bits="64" id="type-id-824"/>
<pointer-type-def type-id="type-id-819" size-in-bits="64" id="type-id-825"/>
<pointer-type-def type-id="type-id-825" size-in-bits="64" id="type-id-832"/>
<pointer-type-def type-id="type-id-821" size-in-bits="64" id="type-id-815"/>
<pointer-type-def type-id="type-id-830" size-in-bits="64" id="type-id-831"/>
<pointer-type-def type-id="type-id-828" size-in-bits="64" id="type-id-833"/>
<pointer-type-def type-id="type-id-841" size-in-bits="64" id="type-id-842"/>
<pointer-type-def type-id="type-id-789" size-in-bits="64" id="type-id-791"/>
<pointer-type-def type-id="type-id-781" size-in-bits="64" id="type-id-844"/>
<pointer-type-def type-id="type-id-839" size-in-bits="64" id="type-id-840"/>
<pointer-type-def type-id="type-id-784" size-in-bits="64" id="type-id-845"/>
<pointer-type-def type-id="type-id-837" size-in-bits="64" id="type-id-843"/>
<pointer-type-def type-id="type-id-654" size-in-bits="64" id="type-id-848"/>
<pointer-type-def type-id="type-id-846" size-in-bits="64" id="type-id-847"/>
<pointer-type-def type-id="type-id-619" size-in-bits="64" id="type-id-849"/>
<pointer-type-def type-id="type-id-850" size-in-bits="64" id="type-id-851"/>
<pointer-type-def type-id="type-id-852" size-in-bits="64" id="type-id-853"/>
<pointer-type-def type-id="type-id-855" size-in-bits="64" id="type-id-856"/>
<pointer-type-def type-id="type-id-815" size-in-bits="64" id="type-id-860"/>
<pointer-type-def type-id="type-id-858" size-in-bits="64" id="type-id-861"/>
<pointer-type-def type-id="type-id-851" size-in-bits="64" id="type-id-859"/>
<pointer-type-def type-id="type-id-864" size-in-bits="64" id="type-id-865"/>
<pointer-type-def type-id="type-id-873" size-in-bits="64" id="type-id-874"/>
<pointer-type-def type-id="type-id-877" size-in-bits="64" id="type-id-878"/>
<pointer-type-def type-id="type-id-902" size-in-bits="64" id="type-id-903"/>
<pointer-type-def type-id="type-id-863" size-in-bits="64" id="type-id-902"/>
<pointer-type-def type-id="type-id-898" size-in-bits="64" id="type-id-869"/>
<pointer-type-def type-id="type-id-893" size-in-bits="64" id="type-id-901"/>
<pointer-type-def type-id="type-id-911" size-in-bits="64" id="type-id-912"/>
<typedef-decl name="hm_bot" type-id="type-id-129" id="type-id-315"/>
<qualified-type-def type-id="type-id-348" const="yes" id="type-id-414"/>
<qualified-type-def type-id="type-id-2" const="yes" id="type-id-384"/>
<typedef-decl name="hm_error" type-id="type-id-144" id="type-id-323"/>
<qualified-type-def type-id="type-id-335" const="yes" id="type-id-402"/>
<qualified-type-def type-id="type-id-351" const="yes" id="type-id-418"/>
<typedef-decl name="hm_rng" type-id="type-id-208" id="type-id-214"/>
<typedef-decl name="__int32_t" type-id="type-id-46" id="type-id-305"/>
<typedef-decl name="hm_hint" type-id="type-id-178" id="type-id-329"/>
<qualified-type-def type-id="type-id-315" const="yes" id="type-id-394"/>
<typedef-decl name="hm_action" type-id="type-id-70" id="type-id-137"/>
<type-decl name="char" size-in-bits="8" id="type-id-2"/>
<qualified-type-def type-id="type-id-323" const="yes" id="type-id-396"/>
<qualified-type-def type-id="type-id-525" const="yes" id="type-id-527"/>
<typedef-decl name="hm_arg" type-id="type-id-529" id="type-id-530"/>
<qualified-type-def type-id="type-id-146" const="yes" id="type-id-531"/>
<typedef-decl name="__uint64_t" type-id="type-id-4" id="type-id-311"/>
<typedef-decl name="__uint32_t" type-id="type-id-166" id="type-id-310"/>
<typedef-decl name="hm_catalog" type-id="type-id-542" id="type-id-573"/>
<qualified-type-def type-id="type-id-573" const="yes" id="type-id-582"/>
<typedef-decl name="hm_catalog_entry" type-id="type-id-544" id="type-id-574"/>
<typedef-decl name="hm_phrase" type-id="type-id-591" id="type-id-592"/>
<qualified-type-def type-id="type-id-137" const="yes" id="type-id-389"/>
<typedef-decl name="hm_state" type-id="type-id-270" id="type-id-351"/>
<typedef-decl name="hm_events" type-id="type-id-155" id="type-id-325"/>
<typedef-decl name="hm_attribute" type-id="type-id-597" id="type-id-598"/>
<typedef-decl name="hm_stat" type-id="type-id-600" id="type-id-601"/>
<typedef-decl name="hm_file_info" type-id="type-id-604" id="type-id-605"/>
<qualified-type-def type-id="type-id-325" const="yes" id="type-id-609"/>
<typedef-decl name="hm_event" type-id="type-id-607" id="type-id-608"/>
<typedef-decl name="hm_point" type-id="type-id-203" id="type-id-35"/>
<typedef-decl name="hm_odds" type-id="type-id-622" id="type-id-648"/>
<qualified-type-def type-id="type-id-649" const="yes" id="type-id-652"/>
<typedef-decl name="hm_scenario" type-id="type-id-245" id="type-id-348"/>
<typedef-decl name="hm_scenario_info" type-id="type-id-690" id="type-id-691"/>
<typedef-decl name="hm_sight" type-id="type-id-267" id="type-id-349"/>
<typedef-decl name="hm_prompt" type-id="type-id-697" id="type-id-699"/>
<typedef-decl name="hm_result" type-id="type-id-698" id="type-id-700"/>
<typedef-decl name="hm_table" type-id="type-id-708" id="type-id-714"/>
<typedef-decl name="hm_side" type-id="type-id-707" id="type-id-713"/>
<typedef-decl name="hm_unit" type-id="type-id-709" id="type-id-715"/>
<typedef-decl name="hm_place" type-id="type-id-706" id="type-id-712"/>
<typedef-decl name="hm_link" type-id="type-id-705" id="type-id-711"/>
<typedef-decl name="hm_feature" type-id="type-id-704" id="type-id-710"/>
<typedef-decl name="hm_verb" type-id="type-id-724" id="type-id-725"/>
<qualified-type-def type-id="type-id-758" const="yes" id="type-id-766"/>
<typedef-decl name="hm_env" type-id="type-id-738" id="type-id-757"/>
<qualified-type-def type-id="type-id-56" const="yes" id="type-id-768"/>
<qualified-type-def type-id="type-id-757" const="yes" id="type-id-764"/>
<typedef-decl name="hm_env_info" type-id="type-id-771" id="type-id-772"/>
<typedef-decl name="int16_t" type-id="type-id-304" id="type-id-47"/>
<typedef-decl name="uint8_t" type-id="type-id-313" id="type-id-371"/>
<qualified-type-def type-id="type-id-8" const="yes" id="type-id-387"/>
<qualified-type-def type-id="type-id-776" const="yes" id="type-id-777"/>
<qualified-type-def type-id="type-id-819" const="yes" id="type-id-823"/>
<typedef-decl name="hm_match" type-id="type-id-804" id="type-id-819"/>
<typedef-decl name="hm_record" type-id="type-id-811" id="type-id-821"/>
<qualified-type-def type-id="type-id-829" const="yes" id="type-id-830"/>
<typedef-decl name="hm_match_info" type-id="type-id-826" id="type-id-828"/>
<qualified-type-def type-id="type-id-838" const="yes" id="type-id-841"/>
<typedef-decl name="hm_tally" type-id="type-id-780" id="type-id-789"/>
<typedef-decl name="hm_tally_info" type-id="type-id-786" id="type-id-781"/>
<qualified-type-def type-id="type-id-789" const="yes" id="type-id-839"/>
<typedef-decl name="hm_tally_row" type-id="type-id-788" id="type-id-784"/>
<typedef-decl name="hm_share" type-id="type-id-835" id="type-id-837"/>
<qualified-type-def type-id="type-id-648" const="yes" id="type-id-846"/>
<typedef-decl name="hm_outcome" type-id="type-id-633" id="type-id-619"/>
<qualified-type-def type-id="type-id-821" const="yes" id="type-id-850"/>
<qualified-type-def type-id="type-id-371" const="yes" id="type-id-852"/>
<typedef-decl name="hm_loss" type-id="type-id-854" id="type-id-855"/>
<typedef-decl name="hm_record_info" type-id="type-id-857" id="type-id-858"/>
<qualified-type-def type-id="type-id-863" const="yes" id="type-id-864"/>
<qualified-type-def type-id="type-id-872" const="yes" id="type-id-873"/>
<qualified-type-def type-id="type-id-876" const="yes" id="type-id-877"/>
<typedef-decl name="hm_threats" type-id="type-id-862" id="type-id-863"/>
<typedef-decl name="hm_threat" type-id="type-id-894" id="type-id-898"/>
<typedef-decl name="hm_danger" type-id="type-id-886" id="type-id-893"/>
<qualified-type-def type-id="type-id-910" const="yes" id="type-id-911"/>
<class-decl name="hm_bot" is-struct="yes" visibility="default" id="type-id-129" is-declaration-only="yes">
      </class-decl>
<class-decl name="hm_error" size-in-bits="14464" is-struct="yes" visibility="default" id="type-id-144">
<data-member access="public" layout-offset-in-bits="0">
<var-decl name="size" type-id="type-id-80" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="32">
<var-decl name="status" type-id="type-id-145" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="64">
<var-decl name="message" type-id="type-id-146" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="8256">
<var-decl name="line" type-id="type-id-56" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="8288">
<var-decl name="column" type-id="type-id-56" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="8320">
<var-decl name="file" type-id="type-id-6" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="12416">
<var-decl name="path" type-id="type-id-3" visibility="default"/>
</data-member>
</class-decl>
<typedef-decl name="hm_load_options" type-id="type-id-185" id="type-id-335"/>
<class-decl name="hm_rng" size-in-bits="256" is-struct="yes" visibility="default" id="type-id-208">
<data-member access="public" layout-offset-in-bits="0">
<var-decl name="state" type-id="type-id-209" visibility="default"/>
</data-member>
</class-decl>
<type-decl name="int" size-in-bits="32" id="type-id-46"/>
<class-decl name="hm_hint" size-in-bits="608" is-struct="yes" visibility="default" id="type-id-178">
<data-member access="public" layout-offset-in-bits="0">
<var-decl name="size" type-id="type-id-80" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="32">
<var-decl name="trials" type-id="type-id-56" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="64">
<var-decl name="gain" type-id="type-id-56" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="96">
<var-decl name="action" type-id="type-id-137" visibility="default"/>
</data-member>
</class-decl>
<class-decl name="hm_action" size-in-bits="512" is-struct="yes" visibility="default" id="type-id-70">
<data-member access="public" layout-offset-in-bits="0">
<var-decl name="actor" type-id="type-id-56" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="32">
<var-decl name="verb" type-id="type-id-56" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="64">
<var-decl name="unit" type-id="type-id-56" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="96">
<var-decl name="target" type-id="type-id-56" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="128">
<var-decl name="place" type-id="type-id-56" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="160">
<var-decl name="point" type-id="type-id-35" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="224">
<var-decl name="facing" type-id="type-id-56" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="256">
<var-decl name="distance" type-id="type-id-56" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="288">
<var-decl name="count" type-id="type-id-56" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="320">
<var-decl name="choice" type-id="type-id-56" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="352">
<var-decl name="variant" type-id="type-id-56" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="384">
<var-decl name="reserved" type-id="type-id-58" visibility="default"/>
</data-member>
</class-decl>
<typedef-decl name="hm_language" type-id="type-id-523" id="type-id-525"/>
<class-decl name="hm_arg" size-in-bits="256" is-struct="yes" visibility="default" id="type-id-529">
<data-member access="public" layout-offset-in-bits="0">
<var-decl name="size" type-id="type-id-80" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="32">
<var-decl name="type" type-id="type-id-56" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="64">
<var-decl name="name" type-id="type-id-8" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="128">
<var-decl name="text" type-id="type-id-8" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="192">
<var-decl name="number" type-id="type-id-56" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="224">
<var-decl name="y" type-id="type-id-56" visibility="default"/>
</data-member>
</class-decl>
<typedef-decl name="hm_message" type-id="type-id-191" id="type-id-146"/>
<type-decl name="unsigned long int" size-in-bits="64" id="type-id-4"/>
<type-decl name="unsigned int" size-in-bits="32" id="type-id-166"/>
<class-decl name="hm_catalog" is-struct="yes" visibility="default" id="type-id-542" is-declaration-only="yes">
      </class-decl>
<class-decl name="hm_catalog_entry" size-in-bits="256" is-struct="yes" visibility="default" id="type-id-544">
<data-member access="public" layout-offset-in-bits="0">
<var-decl name="size" type-id="type-id-80" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="64">
<var-decl name="name" type-id="type-id-8" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="128">
<var-decl name="title" type-id="type-id-8" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="192">
<var-decl name="json" type-id="type-id-8" visibility="default"/>
</data-member>
</class-decl>
<class-decl name="hm_phrase" size-in-bits="320" is-struct="yes" visibility="default" id="type-id-591">
<data-member access="public" layout-offset-in-bits="0">
<var-decl name="size" type-id="type-id-80" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="64">
<var-decl name="key" type-id="type-id-8" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="128">
<var-decl name="use" type-id="type-id-8" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="192">
<var-decl name="args" type-id="type-id-8" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="256">
<var-decl name="english" type-id="type-id-8" visibility="default"/>
</data-member>
</class-decl>
<class-decl name="hm_state" is-struct="yes" visibility="default" id="type-id-270" is-declaration-only="yes">
      </class-decl>
<class-decl name="hm_events" is-struct="yes" visibility="default" id="type-id-155" is-declaration-only="yes">
      </class-decl>
<class-decl name="hm_attribute" size-in-bits="1216" is-struct="yes" visibility="default" id="type-id-597">
<data-member access="public" layout-offset-in-bits="0">
<var-decl name="size" type-id="type-id-80" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="32">
<var-decl name="type" type-id="type-id-56" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="64">
<var-decl name="name" type-id="type-id-8" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="128">
<var-decl name="number" type-id="type-id-56" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="160">
<var-decl name="notable" type-id="type-id-56" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="192">
<var-decl name="text" type-id="type-id-595" visibility="default"/>
</data-member>
</class-decl>
<class-decl name="hm_stat" size-in-bits="192" is-struct="yes" visibility="default" id="type-id-600">
<data-member access="public" layout-offset-in-bits="0">
<var-decl name="size" type-id="type-id-80" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="32">
<var-decl name="type" type-id="type-id-56" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="64">
<var-decl name="name" type-id="type-id-8" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="128">
<var-decl name="base" type-id="type-id-56" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="160">
<var-decl name="value" type-id="type-id-56" visibility="default"/>
</data-member>
</class-decl>
<class-decl name="hm_file_info" size-in-bits="256" is-struct="yes" visibility="default" id="type-id-604">
<data-member access="public" layout-offset-in-bits="0">
<var-decl name="size" type-id="type-id-80" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="32">
<var-decl name="pieces" type-id="type-id-56" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="64">
<var-decl name="kind" type-id="type-id-8" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="128">
<var-decl name="rules" type-id="type-id-8" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="192">
<var-decl name="points" type-id="type-id-56" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="224">
<var-decl name="limit" type-id="type-id-56" visibility="default"/>
</data-member>
</class-decl>
<class-decl name="hm_event" size-in-bits="8512" is-struct="yes" visibility="default" id="type-id-607">
<data-member access="public" layout-offset-in-bits="0">
<var-decl name="size" type-id="type-id-80" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="32">
<var-decl name="kind" type-id="type-id-56" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="64">
<var-decl name="message" type-id="type-id-146" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="8256">
<var-decl name="group" type-id="type-id-56" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="8288">
<var-decl name="side" type-id="type-id-56" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="8320">
<var-decl name="unit" type-id="type-id-56" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="8352">
<var-decl name="target" type-id="type-id-56" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="8384">
<var-decl name="from" type-id="type-id-56" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="8416">
<var-decl name="place" type-id="type-id-56" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="8448">
<var-decl name="facing" type-id="type-id-56" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="8480">
<var-decl name="value" type-id="type-id-56" visibility="default"/>
</data-member>
</class-decl>
<class-decl name="hm_point" size-in-bits="64" is-struct="yes" visibility="default" id="type-id-203">
<data-member access="public" layout-offset-in-bits="0">
<var-decl name="x" type-id="type-id-56" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="32">
<var-decl name="y" type-id="type-id-56" visibility="default"/>
</data-member>
</class-decl>
<class-decl name="hm_odds" is-struct="yes" visibility="default" id="type-id-622" is-declaration-only="yes">
      </class-decl>
<typedef-decl name="hm_odds_options" type-id="type-id-632" id="type-id-649"/>
<class-decl name="hm_scenario" is-struct="yes" visibility="default" id="type-id-245" is-declaration-only="yes">
      </class-decl>
<class-decl name="hm_scenario_info" size-in-bits="576" is-struct="yes" visibility="default" id="type-id-690">
<data-member access="public" layout-offset-in-bits="0">
<var-decl name="size" type-id="type-id-80" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="32">
<var-decl name="flags" type-id="type-id-80" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="64">
<var-decl name="name" type-id="type-id-8" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="128">
<var-decl name="description" type-id="type-id-8" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="192">
<var-decl name="rules" type-id="type-id-8" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="256">
<var-decl name="period" type-id="type-id-8" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="320">
<var-decl name="meta" type-id="type-id-8" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="384">
<var-decl name="fingerprint" type-id="type-id-94" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="448">
<var-decl name="side_count" type-id="type-id-56" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="480">
<var-decl name="legal_limit" type-id="type-id-56" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="512">
<var-decl name="state_bytes" type-id="type-id-56" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="544">
<var-decl name="revision" type-id="type-id-56" visibility="default"/>
</data-member>
</class-decl>
<class-decl name="hm_sight" size-in-bits="192" is-struct="yes" visibility="default" id="type-id-267">
<data-member access="public" layout-offset-in-bits="0">
<var-decl name="size" type-id="type-id-80" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="32">
<var-decl name="clear" type-id="type-id-56" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="64">
<var-decl name="object" type-id="type-id-56" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="96">
<var-decl name="index" type-id="type-id-56" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="128">
<var-decl name="from" type-id="type-id-35" visibility="default"/>
</data-member>
</class-decl>
<class-decl name="hm_prompt" size-in-bits="8384" is-struct="yes" visibility="default" id="type-id-697">
<data-member access="public" layout-offset-in-bits="0">
<var-decl name="size" type-id="type-id-80" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="32">
<var-decl name="actor" type-id="type-id-56" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="64">
<var-decl name="message" type-id="type-id-146" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="8256">
<var-decl name="subject" type-id="type-id-56" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="8288">
<var-decl name="faces" type-id="type-id-56" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="8320">
<var-decl name="needed" type-id="type-id-56" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="8352">
<var-decl name="witnesses" type-id="type-id-80" visibility="default"/>
</data-member>
</class-decl>
<class-decl name="hm_result" size-in-bits="8256" is-struct="yes" visibility="default" id="type-id-698">
<data-member access="public" layout-offset-in-bits="0">
<var-decl name="size" type-id="type-id-80" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="32">
<var-decl name="winner" type-id="type-id-56" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="64">
<var-decl name="reason" type-id="type-id-146" visibility="default"/>
</data-member>
</class-decl>
<class-decl name="hm_table" size-in-bits="448" is-struct="yes" visibility="default" id="type-id-708">
<data-member access="public" layout-offset-in-bits="0">
<var-decl name="size" type-id="type-id-80" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="32">
<var-decl name="layout" type-id="type-id-56" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="64">
<var-decl name="width" type-id="type-id-56" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="96">
<var-decl name="depth" type-id="type-id-56" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="128">
<var-decl name="columns" type-id="type-id-56" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="160">
<var-decl name="rows" type-id="type-id-56" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="192">
<var-decl name="side_count" type-id="type-id-56" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="224">
<var-decl name="unit_count" type-id="type-id-56" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="256">
<var-decl name="place_count" type-id="type-id-56" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="288">
<var-decl name="link_count" type-id="type-id-56" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="320">
<var-decl name="feature_count" type-id="type-id-56" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="352">
<var-decl name="length_unit" type-id="type-id-56" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="384">
<var-decl name="length_name" type-id="type-id-8" visibility="default"/>
</data-member>
</class-decl>
<class-decl name="hm_side" size-in-bits="320" is-struct="yes" visibility="default" id="type-id-707">
<data-member access="public" layout-offset-in-bits="0">
<var-decl name="size" type-id="type-id-80" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="32">
<var-decl name="colour" type-id="type-id-80" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="64">
<var-decl name="name" type-id="type-id-8" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="128">
<var-decl name="nation" type-id="type-id-8" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="192">
<var-decl name="meta" type-id="type-id-8" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="256">
<var-decl name="edge" type-id="type-id-56" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="288">
<var-decl name="reserved" type-id="type-id-56" visibility="default"/>
</data-member>
</class-decl>
<class-decl name="hm_unit" size-in-bits="640" is-struct="yes" visibility="default" id="type-id-709">
<data-member access="public" layout-offset-in-bits="0">
<var-decl name="size" type-id="type-id-80" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="32">
<var-decl name="status" type-id="type-id-56" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="64">
<var-decl name="name" type-id="type-id-8" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="128">
<var-decl name="title" type-id="type-id-8" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="192">
<var-decl name="type" type-id="type-id-8" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="256">
<var-decl name="symbol" type-id="type-id-8" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="320">
<var-decl name="meta" type-id="type-id-8" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="384">
<var-decl name="type_meta" type-id="type-id-8" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="448">
<var-decl name="side" type-id="type-id-56" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="480">
<var-decl name="arm" type-id="type-id-56" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="512">
<var-decl name="place" type-id="type-id-56" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="544">
<var-decl name="at" type-id="type-id-35" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="608">
<var-decl name="facing" type-id="type-id-56" visibility="default"/>
</data-member>
</class-decl>
<class-decl name="hm_place" size-in-bits="320" is-struct="yes" visibility="default" id="type-id-706">
<data-member access="public" layout-offset-in-bits="0">
<var-decl name="size" type-id="type-id-80" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="64">
<var-decl name="name" type-id="type-id-8" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="128">
<var-decl name="meta" type-id="type-id-8" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="192">
<var-decl name="at" type-id="type-id-35" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="256">
<var-decl name="column" type-id="type-id-56" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="288">
<var-decl name="row" type-id="type-id-56" visibility="default"/>
</data-member>
</class-decl>
<class-decl name="hm_link" size-in-bits="192" is-struct="yes" visibility="default" id="type-id-705">
<data-member access="public" layout-offset-in-bits="0">
<var-decl name="size" type-id="type-id-80" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="64">
<var-decl name="type" type-id="type-id-8" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="128">
<var-decl name="from" type-id="type-id-56" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="160">
<var-decl name="to" type-id="type-id-56" visibility="default"/>
</data-member>
</class-decl>
<class-decl name="hm_feature" size-in-bits="512" is-struct="yes" visibility="default" id="type-id-704">
<data-member access="public" layout-offset-in-bits="0">
<var-decl name="size" type-id="type-id-80" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="32">
<var-decl name="form" type-id="type-id-56" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="64">
<var-decl name="type" type-id="type-id-8" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="128">
<var-decl name="name" type-id="type-id-8" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="192">
<var-decl name="symbol" type-id="type-id-8" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="256">
<var-decl name="meta" type-id="type-id-8" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="320">
<var-decl name="colour" type-id="type-id-80" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="352">
<var-decl name="side" type-id="type-id-56" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="384">
<var-decl name="place" type-id="type-id-56" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="416">
<var-decl name="at" type-id="type-id-35" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="480">
<var-decl name="width" type-id="type-id-56" visibility="default"/>
</data-member>
</class-decl>
<class-decl name="hm_verb" size-in-bits="576" is-struct="yes" visibility="default" id="type-id-724">
<data-member access="public" layout-offset-in-bits="0">
<var-decl name="size" type-id="type-id-80" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="32">
<var-decl name="intent" type-id="type-id-56" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="64">
<var-decl name="name" type-id="type-id-8" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="128">
<var-decl name="usage" type-id="type-id-8" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="192">
<var-decl name="help" type-id="type-id-8" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="256">
<var-decl name="role_count" type-id="type-id-56" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="288">
<var-decl name="roles" type-id="type-id-722" visibility="default"/>
</data-member>
</class-decl>
<typedef-decl name="hm_env_arrays" type-id="type-id-743" id="type-id-758"/>
<class-decl name="hm_env" is-struct="yes" visibility="default" id="type-id-738" is-declaration-only="yes">
      </class-decl>
<class-decl name="hm_env_info" size-in-bits="384" is-struct="yes" visibility="default" id="type-id-771">
<data-member access="public" layout-offset-in-bits="0">
<var-decl name="size" type-id="type-id-80" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="32">
<var-decl name="games" type-id="type-id-56" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="64">
<var-decl name="sides" type-id="type-id-56" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="96">
<var-decl name="observation" type-id="type-id-56" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="128">
<var-decl name="values" type-id="type-id-56" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="160">
<var-decl name="units" type-id="type-id-56" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="192">
<var-decl name="unit_columns" type-id="type-id-56" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="224">
<var-decl name="planes" type-id="type-id-56" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="256">
<var-decl name="places" type-id="type-id-56" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="288">
<var-decl name="actions" type-id="type-id-56" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="320">
<var-decl name="fixed" type-id="type-id-56" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="352">
<var-decl name="features" type-id="type-id-56" visibility="default"/>
</data-member>
</class-decl>
<typedef-decl name="__int16_t" type-id="type-id-68" id="type-id-304"/>
<typedef-decl name="__uint8_t" type-id="type-id-312" id="type-id-313"/>
<typedef-decl name="hm_make_options" type-id="type-id-775" id="type-id-776"/>
<class-decl name="hm_match" is-struct="yes" visibility="default" id="type-id-804" is-declaration-only="yes">
      </class-decl>
<class-decl name="hm_record" is-struct="yes" visibility="default" id="type-id-811" is-declaration-only="yes">
      </class-decl>
<typedef-decl name="hm_match_options" type-id="type-id-827" id="type-id-829"/>
<class-decl name="hm_match_info" size-in-bits="1728" is-struct="yes" visibility="default" id="type-id-826">
<data-member access="public" layout-offset-in-bits="0">
<var-decl name="size" type-id="type-id-80" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="32">
<var-decl name="depth" type-id="type-id-56" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="64">
<var-decl name="humans" type-id="type-id-80" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="96">
<var-decl name="first_mover" type-id="type-id-56" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="128">
<var-decl name="decisions" type-id="type-id-94" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="192">
<var-decl name="seats" type-id="type-id-800" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="704">
<var-decl name="players" type-id="type-id-779" visibility="default"/>
</data-member>
</class-decl>
<typedef-decl name="hm_tally_options" type-id="type-id-836" id="type-id-838"/>
<class-decl name="hm_tally" is-struct="yes" visibility="default" id="type-id-780" is-declaration-only="yes">
      </class-decl>
<class-decl name="hm_tally_info" size-in-bits="5120" is-struct="yes" visibility="default" id="type-id-786">
<data-member access="public" layout-offset-in-bits="0">
<var-decl name="size" type-id="type-id-80" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="32">
<var-decl name="side_count" type-id="type-id-56" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="64">
<var-decl name="scenario" type-id="type-id-8" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="128">
<var-decl name="sides" type-id="type-id-779" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="1152">
<var-decl name="players" type-id="type-id-779" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="2176">
<var-decl name="fingerprint" type-id="type-id-94" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="2240">
<var-decl name="seed" type-id="type-id-94" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="2304">
<var-decl name="planned" type-id="type-id-94" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="2368">
<var-decl name="swap" type-id="type-id-56" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="2400">
<var-decl name="shard" type-id="type-id-56" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="2432">
<var-decl name="shards" type-id="type-id-56" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="2464">
<var-decl name="missing" type-id="type-id-56" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="2496">
<var-decl name="games" type-id="type-id-94" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="2560">
<var-decl name="wins" type-id="type-id-787" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="3584">
<var-decl name="side_wins" type-id="type-id-787" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="4608">
<var-decl name="draws" type-id="type-id-94" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="4672">
<var-decl name="first_mover_wins" type-id="type-id-94" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="4736">
<var-decl name="decisions" type-id="type-id-94" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="4800">
<var-decl name="turns" type-id="type-id-94" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="4864">
<var-decl name="squared_turns" type-id="type-id-94" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="4928">
<var-decl name="shortest" type-id="type-id-94" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="4992">
<var-decl name="longest" type-id="type-id-94" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="5056">
<var-decl name="digest" type-id="type-id-94" visibility="default"/>
</data-member>
</class-decl>
<class-decl name="hm_tally_row" size-in-bits="256" is-struct="yes" visibility="default" id="type-id-788">
<data-member access="public" layout-offset-in-bits="0">
<var-decl name="size" type-id="type-id-80" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="32">
<var-decl name="side" type-id="type-id-56" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="64">
<var-decl name="name" type-id="type-id-8" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="128">
<var-decl name="count" type-id="type-id-94" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="192">
<var-decl name="lost" type-id="type-id-94" visibility="default"/>
</data-member>
</class-decl>
<class-decl name="hm_share" size-in-bits="256" is-struct="yes" visibility="default" id="type-id-835">
<data-member access="public" layout-offset-in-bits="0">
<var-decl name="size" type-id="type-id-80" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="64">
<var-decl name="mean" type-id="type-id-834" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="128">
<var-decl name="low" type-id="type-id-834" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="192">
<var-decl name="high" type-id="type-id-834" visibility="default"/>
</data-member>
</class-decl>
<class-decl name="hm_outcome" size-in-bits="256" is-struct="yes" visibility="default" id="type-id-633">
<data-member access="public" layout-offset-in-bits="0">
<var-decl name="size" type-id="type-id-80" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="32">
<var-decl name="exact" type-id="type-id-56" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="64">
<var-decl name="numerator" type-id="type-id-94" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="128">
<var-decl name="denominator" type-id="type-id-94" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="192">
<var-decl name="guesses" type-id="type-id-56" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="224">
<var-decl name="reserved" type-id="type-id-56" visibility="default"/>
</data-member>
</class-decl>
<class-decl name="hm_loss" size-in-bits="8448" is-struct="yes" visibility="default" id="type-id-854">
<data-member access="public" layout-offset-in-bits="0">
<var-decl name="size" type-id="type-id-80" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="32">
<var-decl name="turn" type-id="type-id-56" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="64">
<var-decl name="reason" type-id="type-id-146" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="8256">
<var-decl name="located" type-id="type-id-56" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="8288">
<var-decl name="place" type-id="type-id-56" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="8320">
<var-decl name="at" type-id="type-id-35" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="8384">
<var-decl name="facing" type-id="type-id-56" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="8416">
<var-decl name="reserved" type-id="type-id-56" visibility="default"/>
</data-member>
</class-decl>
<class-decl name="hm_record_info" size-in-bits="320" is-struct="yes" visibility="default" id="type-id-857">
<data-member access="public" layout-offset-in-bits="0">
<var-decl name="size" type-id="type-id-80" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="32">
<var-decl name="flags" type-id="type-id-80" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="64">
<var-decl name="first" type-id="type-id-56" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="96">
<var-decl name="step" type-id="type-id-56" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="128">
<var-decl name="last" type-id="type-id-56" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="192">
<var-decl name="notes" type-id="type-id-8" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="256">
<var-decl name="seed" type-id="type-id-94" visibility="default"/>
</data-member>
</class-decl>
<typedef-decl name="hm_svg_options" type-id="type-id-871" id="type-id-872"/>
<typedef-decl name="hm_text_options" type-id="type-id-875" id="type-id-876"/>
<class-decl name="hm_threats" is-struct="yes" visibility="default" id="type-id-862" is-declaration-only="yes">
      </class-decl>
<class-decl name="hm_threat" size-in-bits="288" is-struct="yes" visibility="default" id="type-id-894">
<data-member access="public" layout-offset-in-bits="0">
<var-decl name="size" type-id="type-id-80" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="32">
<var-decl name="flags" type-id="type-id-80" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="64">
<var-decl name="unit" type-id="type-id-56" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="96">
<var-decl name="verb" type-id="type-id-56" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="128">
<var-decl name="place" type-id="type-id-56" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="160">
<var-decl name="at" type-id="type-id-35" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="224">
<var-decl name="harm" type-id="type-id-56" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="256">
<var-decl name="loss" type-id="type-id-56" visibility="default"/>
</data-member>
</class-decl>
<class-decl name="hm_danger" size-in-bits="256" is-struct="yes" visibility="default" id="type-id-886">
<data-member access="public" layout-offset-in-bits="0">
<var-decl name="size" type-id="type-id-80" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="32">
<var-decl name="place" type-id="type-id-56" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="64">
<var-decl name="at" type-id="type-id-35" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="128">
<var-decl name="width" type-id="type-id-56" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="160">
<var-decl name="enemies" type-id="type-id-56" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="192">
<var-decl name="unit" type-id="type-id-56" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="224">
<var-decl name="harm" type-id="type-id-56" visibility="default"/>
</data-member>
</class-decl>
<typedef-decl name="hm_threat_query" type-id="type-id-909" id="type-id-910"/>
<array-type-def dimensions="1" type-id="type-id-2" size-in-bits="4096" id="type-id-6">
<subrange length="512" type-id="type-id-4" id="type-id-7"/>
</array-type-def>
<array-type-def dimensions="1" type-id="type-id-2" size-in-bits="2048" id="type-id-3">
<subrange length="256" type-id="type-id-4" id="type-id-5"/>
</array-type-def>
<class-decl name="hm_load_options" size-in-bits="512" is-struct="yes" visibility="default" id="type-id-185">
<data-member access="public" layout-offset-in-bits="0">
<var-decl name="size" type-id="type-id-80" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="64">
<var-decl name="allocator" type-id="type-id-186" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="128">
<var-decl name="read" type-id="type-id-187" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="192">
<var-decl name="report" type-id="type-id-188" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="256">
<var-decl name="context" type-id="type-id-83" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="320">
<var-decl name="overrides" type-id="type-id-8" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="384">
<var-decl name="name" type-id="type-id-8" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="448">
<var-decl name="flags" type-id="type-id-80" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="480">
<var-decl name="reserved" type-id="type-id-80" visibility="default"/>
</data-member>
</class-decl>
<array-type-def dimensions="1" type-id="type-id-94" size-in-bits="256" id="type-id-209">
<subrange length="4" type-id="type-id-4" id="type-id-10"/>
</array-type-def>
<array-type-def dimensions="1" type-id="type-id-56" size-in-bits="128" id="type-id-58">
<subrange length="4" type-id="type-id-4" id="type-id-10"/>
</array-type-def>
<class-decl name="hm_language" size-in-bits="192" is-struct="yes" visibility="default" id="type-id-523">
<data-member access="public" layout-offset-in-bits="0">
<var-decl name="size" type-id="type-id-80" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="64">
<var-decl name="translate" type-id="type-id-524" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="128">
<var-decl name="context" type-id="type-id-83" visibility="default"/>
</data-member>
</class-decl>
<class-decl name="hm_message" size-in-bits="8192" is-struct="yes" visibility="default" id="type-id-191">
<data-member access="public" layout-offset-in-bits="0">
<var-decl name="size" type-id="type-id-80" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="32">
<var-decl name="arg_count" type-id="type-id-56" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="64">
<var-decl name="key" type-id="type-id-8" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="128">
<var-decl name="storage" type-id="type-id-192" visibility="default"/>
</data-member>
</class-decl>
<array-type-def dimensions="1" type-id="type-id-2" size-in-bits="1024" id="type-id-595">
<subrange length="128" type-id="type-id-4" id="type-id-596"/>
</array-type-def>
<class-decl name="hm_odds_options" size-in-bits="128" is-struct="yes" visibility="default" id="type-id-632">
<data-member access="public" layout-offset-in-bits="0">
<var-decl name="size" type-id="type-id-80" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="32">
<var-decl name="flags" type-id="type-id-80" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="64">
<var-decl name="budget" type-id="type-id-56" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="96">
<var-decl name="guesses" type-id="type-id-56" visibility="default"/>
</data-member>
</class-decl>
<array-type-def dimensions="1" type-id="type-id-56" size-in-bits="288" id="type-id-722">
<subrange length="9" type-id="type-id-4" id="type-id-723"/>
</array-type-def>
<class-decl name="hm_env_arrays" size-in-bits="640" is-struct="yes" visibility="default" id="type-id-743">
<data-member access="public" layout-offset-in-bits="0">
<var-decl name="size" type-id="type-id-80" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="32">
<var-decl name="flags" type-id="type-id-80" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="64">
<var-decl name="actors" type-id="type-id-74" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="128">
<var-decl name="observations" type-id="type-id-275" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="192">
<var-decl name="masks" type-id="type-id-662" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="256">
<var-decl name="listed" type-id="type-id-74" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="320">
<var-decl name="features" type-id="type-id-74" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="384">
<var-decl name="done" type-id="type-id-662" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="448">
<var-decl name="rewards" type-id="type-id-103" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="512">
<var-decl name="endings" type-id="type-id-275" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="576">
<var-decl name="feature_rows" type-id="type-id-56" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="608">
<var-decl name="reserved" type-id="type-id-56" visibility="default"/>
</data-member>
</class-decl>
<type-decl name="short int" size-in-bits="16" id="type-id-68"/>
<type-decl name="unsigned char" size-in-bits="8" id="type-id-312"/>
<class-decl name="hm_make_options" size-in-bits="320" is-struct="yes" visibility="default" id="type-id-775">
<data-member access="public" layout-offset-in-bits="0">
<var-decl name="size" type-id="type-id-80" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="32">
<var-decl name="points" type-id="type-id-56" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="64">
<var-decl name="seed" type-id="type-id-94" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="128">
<var-decl name="mission" type-id="type-id-8" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="192">
<var-decl name="period" type-id="type-id-8" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="256">
<var-decl name="load" type-id="type-id-403" visibility="default"/>
</data-member>
</class-decl>
<class-decl name="hm_match_options" size-in-bits="256" is-struct="yes" visibility="default" id="type-id-827">
<data-member access="public" layout-offset-in-bits="0">
<var-decl name="size" type-id="type-id-80" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="32">
<var-decl name="flags" type-id="type-id-80" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="64">
<var-decl name="players" type-id="type-id-8" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="128">
<var-decl name="seed" type-id="type-id-94" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="192">
<var-decl name="rotation" type-id="type-id-94" visibility="default"/>
</data-member>
</class-decl>
<array-type-def dimensions="1" type-id="type-id-56" size-in-bits="512" id="type-id-800">
<subrange length="16" type-id="type-id-4" id="type-id-372"/>
</array-type-def>
<array-type-def dimensions="1" type-id="type-id-8" size-in-bits="1024" id="type-id-779">
<subrange length="16" type-id="type-id-4" id="type-id-372"/>
</array-type-def>
<class-decl name="hm_tally_options" size-in-bits="256" is-struct="yes" visibility="default" id="type-id-836">
<data-member access="public" layout-offset-in-bits="0">
<var-decl name="size" type-id="type-id-80" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="32">
<var-decl name="swap" type-id="type-id-56" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="64">
<var-decl name="seed" type-id="type-id-94" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="128">
<var-decl name="games" type-id="type-id-94" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="192">
<var-decl name="shard" type-id="type-id-56" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="224">
<var-decl name="shards" type-id="type-id-56" visibility="default"/>
</data-member>
</class-decl>
<array-type-def dimensions="1" type-id="type-id-94" size-in-bits="1024" id="type-id-787">
<subrange length="16" type-id="type-id-4" id="type-id-372"/>
</array-type-def>
<type-decl name="double" size-in-bits="64" id="type-id-834"/>
<class-decl name="hm_svg_options" size-in-bits="128" is-struct="yes" visibility="default" id="type-id-871">
<data-member access="public" layout-offset-in-bits="0">
<var-decl name="size" type-id="type-id-80" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="32">
<var-decl name="flags" type-id="type-id-80" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="64">
<var-decl name="id" type-id="type-id-8" visibility="default"/>
</data-member>
</class-decl>
<class-decl name="hm_text_options" size-in-bits="96" is-struct="yes" visibility="default" id="type-id-875">
<data-member access="public" layout-offset-in-bits="0">
<var-decl name="size" type-id="type-id-80" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="32">
<var-decl name="flags" type-id="type-id-80" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="64">
<var-decl name="columns" type-id="type-id-56" visibility="default"/>
</data-member>
</class-decl>
<class-decl name="hm_threat_query" size-in-bits="384" is-struct="yes" visibility="default" id="type-id-909">
<data-member access="public" layout-offset-in-bits="0">
<var-decl name="size" type-id="type-id-80" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="32">
<var-decl name="flags" type-id="type-id-80" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="64">
<var-decl name="type" type-id="type-id-8" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="128">
<var-decl name="unit" type-id="type-id-56" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="160">
<var-decl name="side" type-id="type-id-56" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="192">
<var-decl name="place" type-id="type-id-56" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="224">
<var-decl name="at" type-id="type-id-35" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="288">
<var-decl name="facing" type-id="type-id-56" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="320">
<var-decl name="spacing" type-id="type-id-56" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="352">
<var-decl name="reserved" type-id="type-id-56" visibility="default"/>
</data-member>
</class-decl>
<pointer-type-def type-id="type-id-391" size-in-bits="64" id="type-id-186"/>
<pointer-type-def type-id="type-id-464" size-in-bits="64" id="type-id-187"/>
<pointer-type-def type-id="type-id-492" size-in-bits="64" id="type-id-188"/>
<pointer-type-def type-id="type-id-494" size-in-bits="64" id="type-id-83"/>
<pointer-type-def type-id="type-id-526" size-in-bits="64" id="type-id-524"/>
<array-type-def dimensions="1" type-id="type-id-94" size-in-bits="8064" id="type-id-192">
<subrange length="126" type-id="type-id-4" id="type-id-373"/>
</array-type-def>
<pointer-type-def type-id="type-id-60" size-in-bits="64" id="type-id-103"/>
<qualified-type-def type-id="type-id-85" const="yes" id="type-id-391"/>
<function-type size-in-bits="64" id="type-id-464">
<parameter type-id="type-id-83"/>
<parameter type-id="type-id-8"/>
<parameter type-id="type-id-388"/>
<parameter type-id="type-id-74"/>
<return type-id="type-id-145"/>
</function-type>
<function-type size-in-bits="64" id="type-id-492">
<parameter type-id="type-id-83"/>
<parameter type-id="type-id-397"/>
<return type-id="type-id-494"/>
</function-type>
<function-type size-in-bits="64" id="type-id-526">
<parameter type-id="type-id-83"/>
<parameter type-id="type-id-8"/>
<parameter type-id="type-id-8"/>
<parameter type-id="type-id-80"/>
<return type-id="type-id-8"/>
</function-type>
<typedef-decl name="int8_t" type-id="type-id-307" id="type-id-60"/>
<typedef-decl name="hm_allocator" type-id="type-id-79" id="type-id-85"/>
<pointer-type-def type-id="type-id-8" size-in-bits="64" id="type-id-388"/>
<typedef-decl name="__int8_t" type-id="type-id-69" id="type-id-307"/>
<class-decl name="hm_allocator" size-in-bits="256" is-struct="yes" visibility="default" id="type-id-79">
<data-member access="public" layout-offset-in-bits="0">
<var-decl name="size" type-id="type-id-80" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="64">
<var-decl name="allocate" type-id="type-id-81" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="128">
<var-decl name="release" type-id="type-id-82" visibility="default"/>
</data-member>
<data-member access="public" layout-offset-in-bits="192">
<var-decl name="context" type-id="type-id-83" visibility="default"/>
</data-member>
</class-decl>
<type-decl name="signed char" size-in-bits="8" id="type-id-69"/>
<pointer-type-def type-id="type-id-496" size-in-bits="64" id="type-id-81"/>
<pointer-type-def type-id="type-id-493" size-in-bits="64" id="type-id-82"/>
<function-type size-in-bits="64" id="type-id-496">
<parameter type-id="type-id-83"/>
<parameter type-id="type-id-94"/>
<return type-id="type-id-83"/>
</function-type>
<function-type size-in-bits="64" id="type-id-493">
<parameter type-id="type-id-83"/>
<parameter type-id="type-id-83"/>
<return type-id="type-id-494"/>
</function-type>
</abi-instr>
</abi-corpus>
