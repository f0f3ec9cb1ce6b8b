package document

import (
	"maps"
	"net/url"
	"path"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"example.org/assay/internal/lazy"
)

// An Image is a place where a document shows a claim's chart, or links to it.
type Image struct {
	ID   string
	Line int
}

// link matches the target of a link in Markdown, HTML or LaTeX.
var link = lazy.Regexp(`(?im)\]\(\s*(?:<([^>\n]+)>|([^\s)]+))|^ {0,3}\[[^\]\n]+\]:\s*<?([^\s>]+)|\b(?:src|srcset|href|data)=(?:"([^"]*)"|'([^']*)'|([^\s>]+))|` +
	`^(?:\\.|[^%\\\n])*?\\include(?:svg|graphics)\*?(?:\[.*?\])?\{([^{}]*)\}`)

// MayCite reports, quickly, whether a source has a marker or may show one of the claims' charts.
func MayCite(source []byte, claims map[string]Claim) bool {
	return IDs(source) != nil || len(images("", norm.NFC.String(string(source)), claims)) > 0
}

type imageAt struct {
	id     string
	offset int
}

// images returns the links to charts, in code or not. Without the document's name it goes by the file's name alone.
func images(name, source string, claims map[string]Claim) (found []imageAt) {
	charts := map[string]string{}
	for id, c := range claims {
		if c.Chart != "" {
			charts[id] = norm.NFC.String(c.Chart)
		}
	}
	if len(charts) == 0 {
		return nil
	}
	ids := slices.Sorted(maps.Keys(charts))
	for _, at := range link().FindAllStringIndex(source, -1) {
		written := strings.Join(link().FindStringSubmatch(source[at[0]:at[1]])[1:], "")
		target, err := url.Parse(written)
		if err != nil {
			target = &url.URL{Path: written}
		}
		file := norm.NFC.String(target.Path)
		if strings.Contains(source[at[0]:at[1]], `\include`) { // which may leave out the ending, or show a conversion
			file = strings.TrimSuffix(file, path.Ext(file)) + ".svg"
		}
		for _, id := range ids {
			switch chart := charts[id]; {
			case name == "" && path.Base(file) == path.Base(chart), path.Join(path.Dir(name), file) == chart,
				path.IsAbs(file) && strings.HasSuffix(file, "/"+chart), hasType(name, latexTypes) && path.Clean(file) == chart:
				found = append(found, imageAt{id, at[1] - 1})
			}
		}
	}
	return found
}

func (d *Document) readImages(composed string, claims map[string]Claim) {
	for _, image := range images(norm.NFC.String(d.Name), composed, claims) {
		line := 1 + strings.Count(composed[:image.offset], "\n")
		switch {
		case d.latex == nil && d.text.InCode(image.offset):
		case claims[image.id].Retracted:
			d.addMistake(image.id, line, image.id+" is retracted; remove its chart")
		default:
			d.Images = append(d.Images, Image{image.id, line})
		}
	}
}

// Cites returns the ids that the document's markers name, in code or not, and those of the charts that it shows.
func (d *Document) Cites() []string {
	ids := IDs([]byte(d.Source))
	for _, image := range d.Images {
		ids = append(ids, image.ID)
	}
	return ids
}
