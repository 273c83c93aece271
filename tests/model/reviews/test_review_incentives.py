import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from winnow_model.reviews.discounts.incentives import LONGEST_QUOTE, WORDINGS, find_disclosure

DISCLOSURES = {
    "en": [
        "I received this product for free in exchange for my honest review.",
        "I got this at a discount in exchange for an unbiased opinion.",
        "I was offered this lamp at no cost in return for my feedback.",
        "I wasn’t paid, but I received it for free.",
        "The company sent me this kettle for free to test.",
        "The brand gave me a free sample to review.",
        "[This review was collected as part of a promotion.",
        "Vine Customer Review of Free Product",
        "I WAS PAID TO WRITE THIS REVIEW",
        "The seller gave me a $10 gift card for this review.",
        "This is a sponsored review.",
        "Thanks to the publisher and NetGalley for the book.",
        "Key provided by the developer.",
        "I received a complimentary copy from the author.",
    ],
    "de": [
        "Das Produkt wurde mir kostenlos zur Verfügung gestellt.",
        "Ich habe es gratis zum Testen bekommen.",
    ],
    "fr": ["J’ai reçu ce produit gratuitement.", "Envoyé en échange d'un avis honnête."],
    "es": ["Recibí este producto gratis.", "Me lo dieron a cambio de una reseña sincera."],
    "pt": ["Recebi este produto de graça para testar."],
    "it": ["Ho ricevuto questo prodotto gratuitamente."],
    "nl": ["Ik heb dit product gratis ontvangen."],
    "ru": ["Получила этот товар бесплатно."],
    "id": ["Saya menerima produk ini secara gratis."],
    "tr": ["Bu ürünü ücretsiz aldım."],
    "zh": ["这是商家免费提供的试用装。"],
    "ja": ["メーカーから商品を提供していただきました。"],
    "ko": ["업체로부터 제품을 제공받아 작성했습니다."],
    "ar": ["حصلت على هذا المنتج مجانا."],
    "hi": ["यह प्रोडक्ट मुझे मुफ्त में मिला"],
}
INNOCENT = [
    "I got free shipping, and it is gluten free.",
    "I got this gluten free bread for my son.",
    "I got this sugar free, and it is tasty.",
    "I got this with free delivery.",
    "I paid for it myself, and this is my honest review.",
    "I was not paid, sponsored, or given anything in exchange for this review.",
    "I didn’t receive this for free.",
    "I received no discount in exchange for my review.",
    "This is not a sponsored review.",
    "I wouldn't use it even if I got it for free.",
    "I wish I got it for free.",
    "All those five stars are from people who got it for free.",
    "The seller offered a gift card in exchange for a good review.",
    "Paid reviews everywhere!",
    "Do you think I was paid to write this?",
    "I got it free with my phone.",
    "I got this for free from my sister.",
    "It broke, and they sent me a replacement for free.",
    "We got a free dessert and complimentary wine.",
    "I got it at a discount during the sale.",
    "The tomatoes came from the vine.",
    "Ich habe das Produkt nicht kostenlos erhalten.",
    "Der Versand war kostenlos.",
    "Je n'ai pas reçu ce produit gratuitement.",
    "No recibí este producto gratis.",
    "Recebi o produto com frete grátis.",
    "Я не получил этот товар бесплатно.",
    "酒店免费提供早餐。",
    "商品を提供していただいておりません。",
    "제품을 제공받지 않았습니다.",
]


@pytest.mark.parametrize("sentence", [each for own in DISCLOSURES.values() for each in own])
def test_a_disclosure_is_quoted_as_written(sentence):
    for written in sentence, unicodedata.normalize("NFD", sentence):
        assert find_disclosure(f"It is not loud. {written}") == written


@pytest.mark.parametrize("sentence", INNOCENT)
def test_denials_and_other_free_things_are_none(sentence):
    assert not find_disclosure(sentence)


def test_every_language_has_an_example():
    assert DISCLOSURES.keys() == WORDINGS.keys()


def test_a_wrapped_line_and_a_run_on_sentence():
    assert find_disclosure("I received this\nfor free.")
    quote = find_disclosure("fine " * 200 + "and I got it for free, " + "fine " * 200)
    assert len(quote) <= LONGEST_QUOTE
    assert "for free" in quote


@given(st.text(), st.sampled_from(DISCLOSURES["en"]))
def test_a_quote_is_part_of_the_text(before, sentence):
    text = f"{before}. {sentence}"
    assert (quote := find_disclosure(text))
    assert quote in text
