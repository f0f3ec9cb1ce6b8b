# The daily job, in Node, that writes the prices behind a shipping advisor.
# It asks for a fixed date. Its command, in backend/, is: node refreshData.mjs
format: 1
name: 201924611/onuljang
version: 7afe18ee7c35336bd98ad7890cdb0333be8c5d09
source: https://github.com/201924611/onuljang

command:
  output: data/realsnapshot.json
folder: current # it writes beside its own source
products: [배추, 무, 양배추, 감자, 양파, 대파, 토마토, 오이, 사과, 배, 포도]

reply:
  # The file has a price for each product and market, under codes of the tool's
  # own. These take the highest; the advisor itself also weighs fees and freight.
  market:
    jq: >-
      {"배추": "0901", "무": "0902", "양배추": "0903", "감자": "0905", "양파": "1101", "대파": "1102",
       "토마토": "1201", "오이": "1202", "사과": "1301", "배": "1302", "포도": "1304"}[$product] as $item
      | (.prices[$item] | to_entries | max_by(.value).key) as $market
      | {"110001": "서울가락", "110008": "서울강서", "210001": "구리", "210005": "안양",
         "210008": "수원", "230001": "인천남촌", "310101": "대전오정", "320101": "청주",
         "410101": "대구북부", "420101": "부산엄궁", "430101": "광주각화", "510101": "춘천"}[$market]
  no_trades: '최근 거래 데이터 없음'

statistic:
  average: weighted_mean
  per: kg
  min_lots: 8
  rules: published
  markets: [서울가락, 서울강서, 구리, 안양, 수원, 인천남촌, 대전오정, 청주, 대구북부, 부산엄궁, 광주각화, 춘천]
