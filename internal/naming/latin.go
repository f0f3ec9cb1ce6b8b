package naming

import (
	"slices"
	"strings"
	"unicode"

	"example.org/assay/internal/lazy"
)

// Latin returns a name in Latin letters: its English name if it has one, and
// otherwise its Revised Romanization, as "Gimcheon" or "Donghwa Cheonggwa".
func Latin(name string) string {
	if english := English(name); english != "" {
		return english
	}
	spaced := houseWords().ReplaceAllString(companyForms.Replace(name), " $0 ")
	return strings.Join(strings.Fields(hangul().ReplaceAllStringFunc(spaced, func(word string) string {
		if english := English(word); english != "" {
			return english
		}
		return romanize(word)
	})), " ")
}

// IsLatinFor reports whether a typed word is a name's [Latin] form, in any case and perhaps in the plural.
func IsLatinFor(typed, name string) bool {
	latin := strings.ToLower(Latin(name))
	return slices.Contains([]string{latin, latin + "s", latin + "es", strings.TrimSuffix(latin, "y") + "ies"}, strings.ToLower(typed))
}

// InLatin returns a text with each Korean name in Latin letters.
func InLatin(text string) string { return koreanName().ReplaceAllStringFunc(text, Latin) }

// WithLatin returns a text with the Latin form before each Korean name, as "Gimcheon 김천".
func WithLatin(text string) string {
	return koreanName().ReplaceAllStringFunc(text, func(name string) string { return Latin(name) + " " + name })
}

var (
	hangul     = lazy.Regexp(`[가-힣]+`)
	koreanName = lazy.Regexp(`(㈜|\(주\)|\(합자\)|[A-Z]*)[가-힣]+(㈜|\([가-힣]+\))*`)
	houseWords = lazy.Regexp(`중앙|청과물?|농협|원협|농산물?|시장|회사`)

	// The letters of a syllable, in Unicode's order.
	initials = strings.Split("g,kk,n,d,tt,r,m,b,pp,s,ss,,j,jj,ch,k,t,p,h", ",")
	vowels   = strings.Split("a,ae,ya,yae,eo,e,yeo,ye,o,wa,wae,oe,yo,u,wo,we,wi,yu,eu,ui,i", ",")
	finals   = strings.Split(",k,k,k,n,n,n,t,l,k,m,l,l,l,p,l,m,p,p,t,t,ng,t,t,k,t,p,t", ",")

	// soundChanges are those between a final and the next initial, with | between them.
	soundChanges = map[string]string{
		"k|": "g", "p|": "b", "l|": "r", "t|": "s", "k|n": "ngn", "k|m": "ngm", "k|r": "ngn", "p|n": "mn", "p|m": "mm", "p|r": "mn",
		"t|n": "nn", "t|m": "nm", "ng|r": "ngn", "m|r": "mn", "n|r": "ll", "l|r": "ll", "l|n": "ll",
	}
)

// romanize writes a run of Hangul syllables, with a capital.
func romanize(word string) string {
	var latin, final string
	for _, r := range word {
		n := int(r - '가')
		initial := initials[n/588]
		joint, changes := soundChanges[final+"|"+initial]
		if !changes {
			joint = final + initial
		}
		latin, final = latin+joint+vowels[n/28%21], finals[n%28]
	}
	return string(unicode.ToUpper(rune(latin[0]))) + latin[1:] + final
}
