package sample

import (
	"fmt"
	"hash/fnv"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"time"

	"example.org/assay/internal/naming"
)

// A class is a group of products. Its list is in falling order of trade, and
// gives a product's varieties after a colon where they have names.
type class struct{ code, name, products string }

var classes = []class{
	{"06", "과실류", "사과:후지,홍로,아오리 포도:샤인마스캇,캠벨얼리,거봉 복숭아:백도,황도,천도 배:신고,원황 감귤:하우스감귤,온주 " +
		"바나나 단감 자두 참다래 만감 오렌지 파인애플 레몬 망고 블루베리 체리 떫은감 매실 살구 무화과 석류 자몽 유자 모과 곶감 아보카도 용과"},
	{"10", "엽경채류", "배추:봄배추,고랭지배추,쌈배추 상추:청상추,적상추 양배추 깻잎 시금치 부추 얼갈이배추 열무 미나리 쑥갓 양상추 " +
		"아욱 근대 청경채 갓 케일 치커리 쌈추 봄동배추 고구마순 호박잎 고추잎 머위대 비름 냉이 달래 돌나물 유채 콩나물 숙주나물"},
	{"09", "과채류", "오이:백다다기,취청,가시오이 호박:애호박,단호박,쥬키니 가지 여주 수세미 박"},
	{"08", "과일과채류", "토마토:완숙토마토,대저 수박 방울토마토 참외 딸기:설향,장희 메론"},
	{"12", "조미채소류", "양파:햇양파,자주양파 대파 풋고추 마늘 쪽파 홍고추 꽈리고추 생강 실파 건고추 풋마늘 마늘쫑 방아 고수 겨자"},
	{"05", "서류", "감자:수미,두백 고구마:밤고구마,호박고구마 마 토란 야콘 돼지감자"},
	{"11", "근채류", "무 당근 알타리무 우엉 연근 순무 비트 콜라비 래디쉬 무순"},
	{"17", "버섯류", "느타리버섯 새송이 팽이버섯 표고버섯 양송이 만가닥 목이 송이버섯 노루궁뎅이"},
	{"13", "양채류", "파프리카 브로콜리 피망 셀러리 적채 파슬리 아스파라거스 칼리플라워 로메인 루꼴라 비타민 바질 방울양배추"},
	{"14", "산채류", "취나물 고사리 도라지 더덕 참나물 두릅 곤드레 방풍나물 쑥 곰취 씀바귀 고들빼기 산마늘"},
	{"07", "수실류", "밤 대추 은행 호두 잣 땅콩"},
	{"04", "잡곡류", "옥수수 콩 강낭콩 완두 팥 녹두"},
	{"26", "종자류", "배추종자 무종자"},
}

var origins = []string{
	"경상북도 김천시", "경북 상주시", "경상남도 밀양시", "경남 진주시", "충청남도 논산시", "충북 영동군",
	"전북특별자치도 남원시", "전남 나주시", "강원특별자치도 평창군", "경기도 이천시   ", "제주특별자치도 서귀포시", "-",
}

var packSizes = []float64{0.5, 1, 2, 3, 4, 5, 8, 10, 12, 15, 20}

type product struct {
	class      class
	code, name string
	varieties  []string
	price      float64   // won/kg, before every other effect
	packs      []float64 // kg
}

type market struct {
	naming.Market
	houses int
	opens  time.Duration // from the midnight that begins the settlement day
	hours  time.Duration
}

// A world is what stays the same from day to day under one seed.
type world struct {
	seed          uint64
	products      []product
	markets       []market
	productShares []float64 // cumulative
	marketShares  []float64 // cumulative
}

func newWorld(seed uint64) *world {
	w := &world{seed: seed}
	for c, class := range classes {
		for i, entry := range strings.Fields(class.products) {
			name, varieties, named := strings.Cut(entry, ":")
			if !named {
				varieties = name + "(일반),기타"
			}
			r := w.random("product", name)
			first := r.IntN(len(packSizes) - 4)
			w.products = append(w.products, product{
				class: class, code: fmt.Sprintf("%02d", i+1), name: name, varieties: strings.Split(varieties, ","),
				price: 3500 * math.Exp(0.6*r.NormFloat64()), packs: packSizes[first : first+5],
			})
			w.productShares = accumulate(w.productShares, 1/float64((i+1)*(c+2)))
		}
	}

	// The first market of the roster is the largest; the seed orders the rest.
	roster := slices.DeleteFunc(naming.Roster(), func(m naming.Market) bool { return m.Name == "부산국제수산" })
	r, rest := w.random("markets"), roster[1:]
	r.Shuffle(len(rest), func(i, j int) { rest[i], rest[j] = rest[j], rest[i] })
	for i, m := range roster {
		opens, hours := time.Duration(r.IntN(9*60))*time.Minute, time.Duration(3+r.IntN(5))*time.Hour
		if i == 0 {
			opens, hours = -6*time.Hour, 15*time.Hour
		}
		w.markets = append(w.markets, market{Market: m, houses: 2 + 4/(i+1), opens: opens, hours: hours})
		w.marketShares = accumulate(w.marketShares, 1/float64(i+1))
	}
	return w
}

// random returns a source that depends only on the seed and the key.
func (w *world) random(key ...string) *rand.Rand {
	h := fnv.New64a()
	h.Write([]byte(strings.Join(key, "\x00")))
	return rand.New(rand.NewPCG(w.seed, h.Sum64()))
}

// effect returns a price factor near 1 that is always the same for one key.
func (w *world) effect(spread float64, key ...string) float64 {
	return math.Exp(spread * w.random(key...).NormFloat64())
}

// choice returns a number below n that is always the same for one key.
func (w *world) choice(n int, key ...string) int { return w.random(key...).IntN(n) }

func accumulate(sums []float64, weight float64) []float64 {
	if len(sums) > 0 {
		weight += sums[len(sums)-1]
	}
	return append(sums, weight)
}

// pick draws an index in proportion to the weights behind cumulative sums.
func pick(r *rand.Rand, sums []float64) int {
	i, _ := slices.BinarySearch(sums, r.Float64()*sums[len(sums)-1])
	return i
}
