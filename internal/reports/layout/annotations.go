package layout

import (
	"errors"
	"fmt"
	"path"
	"path/filepath"
	"strings"

	"example.org/assay/internal/claims"
	"example.org/assay/reports"
)

// Annotations returns a check as GitHub's workflow commands, which put each
// remark on its line of a pull request. root is the project's folder.
func Annotations(root string, r *claims.Report) string {
	var b strings.Builder
	for _, f := range r.Claims {
		level := "notice"
		switch {
		case f.Status == claims.Reported || f.Status == claims.Retracted:
			continue
		case f.Status == claims.Drifted, f.Status == claims.Insufficient, f.Status == claims.NotChecked && !f.Excused:
			level = "error"
		case f.Status == claims.Fragile, len(f.Revisions) > 0:
			level = "warning"
		}
		for _, remark := range remarksOn(f) {
			b.WriteString(annotation(level, root, remark.Position, heading(f), remark.text))
		}
	}
	for _, p := range r.Problems {
		b.WriteString(annotation("error", root, p.Position, "claims", withRemedy(p).Message))
	}
	for _, line := range whatWasRead(r) {
		b.WriteString("note: " + reports.Printable(line) + "\n")
	}
	return b.String() + r.Summary() + "\n"
}

// MistakeAnnotations does the same for the mistakes in claim files.
func MistakeAnnotations(root string, err error) string {
	if joined, ok := err.(interface{ Unwrap() []error }); ok {
		var b strings.Builder
		for _, err := range joined.Unwrap() {
			b.WriteString(MistakeAnnotations(root, err))
		}
		return b.String()
	}
	if p, ok := errors.AsType[claims.Problem](err); ok {
		return annotation("error", root, p.Position, "claims", p.Message)
	}
	return ""
}

// annotation writes one command. No text in it can end it or start another.
func annotation(level, root string, at claims.Position, title, message string) string {
	data := func(s string) string { return strings.ReplaceAll(reports.Printable(s), "%", "%25") }
	property := func(s string) string { return strings.NewReplacer(":", "%3A", ",", "%2C").Replace(data(s)) }
	return fmt.Sprintf("::%s file=%s,line=%d,title=%s::%s\n",
		level, property(path.Join(filepath.ToSlash(root), at.File)), max(at.Line, 1), property(title), data(message))
}
