/** Places with roles, to try that mode on. They open as a paste, which the host may edit. */

import { _, language } from "/static/kit/js/i18n.js";

/** @type {Record<string, string>} */
const PLACES = {
  en: `word,category,related
hospital,Places,surgeon; nurse; patient; visitor; cleaner; ambulance driver
airport,Places,pilot; tourist; guard; porter; shopkeeper; mechanic
circus,Places,clown; acrobat; juggler; magician; ringmaster; child
school,Places,teacher; student; cook; coach; librarian; principal
zoo,Places,keeper; vet; photographer; monkey; guide; toddler
restaurant,Places,chef; waiter; customer; critic; dishwasher; owner
beach,Places,lifeguard; surfer; crab; swimmer; photographer; ice cream seller
farm,Places,farmer; vet; shepherd; scarecrow; cow; tractor driver
pirate ship,Places,captain; cook; lookout; parrot; prisoner; sailor
space station,Places,commander; scientist; doctor; engineer; robot; tourist
castle,Places,queen; knight; jester; cook; guard; ghost
museum,Places,guide; guard; artist; thief; student; cleaner
supermarket,Places,cashier; shopper; baker; manager; toddler; butcher
stadium,Places,referee; goalkeeper; coach; fan; reporter; mascot
wedding,Places,bride; groom; photographer; guest; musician; grandmother
hotel,Places,receptionist; guest; porter; cleaner; chef; manager
train,Places,driver; conductor; commuter; tourist; baby; snack seller
theater,Places,actor; director; usher; dancer; critic; musician
library,Places,librarian; student; author; child; professor; cleaner
campsite,Places,ranger; hiker; scout; bear; cook; mosquito`,
  ko: `단어,분류,관련어
병원,장소,의사; 간호사; 환자; 보호자; 약사; 구급대원
공항,장소,조종사; 승무원; 여행객; 경비원; 점원; 정비사
학교,장소,선생님; 학생; 반장; 영양사; 사서; 교장
동물원,장소,사육사; 수의사; 사진사; 원숭이; 안내원; 어린이
식당,장소,요리사; 종업원; 단골; 배달원; 사장; 미식가
해수욕장,장소,안전 요원; 서퍼; 꽃게; 피서객; 사진사; 갈매기
농장,장소,농부; 수의사; 일꾼; 허수아비; 젖소; 수탉
해적선,장소,선장; 요리사; 항해사; 앵무새; 포로; 선원
우주 정거장,장소,대장; 과학자; 의사; 기술자; 로봇; 관광객
궁궐,장소,임금; 왕비; 신하; 궁녀; 문지기; 세자
박물관,장소,해설사; 경비원; 학자; 도둑; 학생; 청소부
편의점,장소,점원; 점장; 단골; 택배 기사; 학생; 회사원
야구장,장소,심판; 투수; 감독; 응원단장; 해설자; 마스코트
결혼식장,장소,신랑; 신부; 사회자; 사진사; 하객; 가수
호텔,장소,지배인; 투숙객; 청소부; 요리사; 안내원; 여행 가이드
지하철,장소,기관사; 역무원; 회사원; 할머니; 학생; 관광객
방송국,장소,아나운서; 작가; 가수; 카메라 감독; 매니저; 방청객
도서관,장소,사서; 수험생; 작가; 어린이; 교수; 봉사자
놀이공원,장소,안내원; 마술사; 어린이; 연인; 마스코트; 정비사
시장,장소,생선 장수; 떡집 주인; 손님; 배달원; 관광객; 할머니`,
};

export const samplePlaces = () => ({ title: _("Places with roles"), text: PLACES[language()] });
