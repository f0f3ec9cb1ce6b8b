package reply

import (
	"context"
	"fmt"
	"iter"
	"strconv"
	"time"

	"github.com/itchyny/gojq"
	"go.yaml.in/yaml/v3"

	"example.org/assay/audit/internal/driver"
)

// A Program is a jq program, which can use $product, $date and $file.
type Program struct{ code *gojq.Code }

// UnmarshalYAML compiles the program.
func (p *Program) UnmarshalYAML(node *yaml.Node) error {
	query, err := gojq.Parse(node.Value)
	if err == nil {
		p.code, err = gojq.Compile(query, gojq.WithVariables([]string{"$product", "$date", "$file"}))
	}
	if err != nil {
		return fmt.Errorf("line %d: jq: %w", node.Line, err)
	}
	return nil
}

// Results yields the program's results, any of which may be an error.
func (p *Program) Results(document any, vars driver.Vars) iter.Seq[any] {
	return func(yield func(any) bool) {
		ctx, cancel := context.WithTimeout(context.Background(), time.Minute) // jq can loop for ever
		defer cancel()
		results := p.code.RunWithContext(ctx, document, vars["product"], vars["date"], vars["file"])
		for {
			result, ok := results.Next()
			if _, failed := result.(error); !ok || !yield(result) || failed {
				return
			}
		}
	}
}

// Text writes a JSON value as a selector's value. Null, false and an error have none.
func Text(value any) string {
	switch value := value.(type) {
	case nil, error:
		return ""
	case string:
		return value
	case float64:
		return strconv.FormatFloat(value, 'f', -1, 64)
	}
	if value == false {
		return ""
	}
	text, _ := gojq.Marshal(value) // it came from jq
	return string(text)
}
