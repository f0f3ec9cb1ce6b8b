package command_test

import (
	"context"
	"fmt"
	"log"

	"example.org/assay/datasets/store"
	"example.org/assay/internal/stats/command"
	"example.org/assay/stats/evidence"
)

func Example() {
	c, err := command.Parse([]string{"compare", "--quick", "--date=2026-08-14", "포도"}, "2026-08-20")
	if err != nil {
		log.Fatal(err)
	}
	e, err := c.Run(context.Background(), store.At("an empty store"))
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(e.Command)
	fmt.Println(command.Answered(e), e.Result.(evidence.Verdict).Reason)
	// Output:
	// [compare 포도 --date 2026-08-14 --quick]
	// false not_looked
}
