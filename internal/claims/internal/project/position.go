package project

import (
	"fmt"

	"example.org/assay/internal/userfile"
)

// A Position is a line of a file, which is named from the project's root.
type Position struct {
	File string `json:"file"`
	Line int    `json:"line"`
}

// Where returns "file:line".
func (p Position) Where() string {
	if p.Line == 0 {
		return p.File
	}
	return fmt.Sprintf("%s:%d", p.File, p.Line)
}

// A Problem is a mistake at one line of a file.
type Problem struct {
	Position
	Message string `json:"message"`
}

func (p Problem) Error() string { return p.Where() + ": " + p.Message }

// ProblemsIn returns the mistakes of a YAML file as problems.
func ProblemsIn(file string, mistakes userfile.Mistakes) (problems []Problem) {
	for _, m := range mistakes {
		problems = append(problems, Problem{Position{file, max(m.Line, 1)}, m.Message})
	}
	return problems
}
