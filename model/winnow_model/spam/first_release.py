"""Models of Winnow 0.1 do not name their signals. These are the ones that they have, in order."""

SETTINGS = {
    "text_heads": "spam_text scam_text advert_text chain_reply generic_praise".split(),
    "name_heads": "advert_name bot_name".split(),
    "signals": """
        spam_text scam_text advert_text chain_reply generic_praise full_sentence phone messenger
        hidden_messenger link video_link domain wallet_phrase styled styled_digits spelled_out lookalikes
        advert_name name_advert_words name_lookalikes name_phone name_messenger name_domain name_styled
        name_styled_digits name_spelled_out bot_name creator_likeness creator_in_name creator_perhaps
        copy_length copy_likes_behind copy_verbatim copy_added_emoji copy_name_gap same_text_bot_names
        self_repeats author_spam_mean author_spam_peak thread_scam_total thread_scam_mean thread_scam_peak
        opener_scam scam_before scam_after shared_name large_sum digits_after_letters answers_question
        questions capital_share warning quotation same_text_authors author_threads styled_share is_reply
        length emoji
    """.split(),
}
