"""Nicknames that a room gives out, so that nobody in a class can type a rude one or a real one."""

import random
from collections.abc import Collection

# By language: what an animal is like, and more animals than a class has pupils.
WORDS = {
    "en": (
        "Bold Brave Bright Calm Clever Cosmic Daring Eager Gentle Golden Happy Jolly Keen Kind Lively Lucky "
        "Merry Mighty Nimble Noble Quick Sunny Swift Wise",
        "Alpaca Antelope Badger Bear Bee Bison Camel Cheetah Chipmunk Condor Crane Cricket Deer Dolphin Dove "
        "Dragon Duck Eagle Elk Falcon Finch Firefly Flamingo Fox Frog Gazelle Gecko Giraffe Hamster Hawk "
        "Hedgehog Heron Jaguar Kangaroo Kiwi Koala Lemur Leopard Lion Llama Lynx Meerkat Moose Narwhal "
        "Octopus Orca Otter Owl Panda Parrot Pelican Penguin Puffin Rabbit Raven Robin Seal Sparrow "
        "Squirrel Swan Tiger Toucan Turtle Zebra",
    ),
    "ko": (
        "용감한 씩씩한 슬기로운 명랑한 다정한 날쌘 빛나는 행복한 즐거운 똑똑한 상냥한 든든한 "
        "신나는 차분한 재빠른 힘찬 멋진 활기찬 지혜로운 부지런한 당당한 친절한 유쾌한 반짝이는",
        "알파카 사슴 오소리 곰 꿀벌 들소 낙타 치타 다람쥐 두루미 귀뚜라미 돌고래 비둘기 청룡 오리 독수리 "
        "순록 송골매 반딧불이 홍학 여우 개구리 가젤 도마뱀 기린 햄스터 고슴도치 백로 재규어 캥거루 코알라 "
        "표범 사자 라마 미어캣 문어 범고래 수달 부엉이 판다 앵무새 펠리컨 펭귄 토끼 까치 물개 참새 백조 "
        "호랑이 거북이 얼룩말 고양이 강아지 병아리 나비 제비 갈매기 공작 너구리 늑대 해달 해마 꾀꼬리 종달새",
    ),
}


def given(language: str, taken: Collection[str]) -> str:
    """With an animal that nobody else has, so that a teacher can call out that alone."""
    qualities, animals = (words.split() for words in WORDS.get(language, WORDS["en"]))
    used = {name.casefold().rpartition(" ")[2] for name in taken}
    free = [animal for animal in animals if animal.casefold() not in used]
    return f"{random.choice(qualities)} {random.choice(free)}"
