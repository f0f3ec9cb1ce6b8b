// Package mcp offers the advisor to any client of the Model Context Protocol.
//
// Every tool that can give a price goes through the advisor, and so through the
// evidence gate. A refusal is an ordinary result, not a tool error, and holds no
// price. The structured content is the JSON of "advisor ask --format json".
package mcp

import (
	"bytes"
	"context"
	"errors"
	"io"

	"github.com/go-json-experiment/json/jsontext"
	sdk "github.com/modelcontextprotocol/go-sdk/mcp"

	"example.org/assay/cmd/advisor/internal/agent"
	"example.org/assay/cmd/advisor/internal/question"
	"example.org/assay/datasets/lots"
	"example.org/assay/reports"
	"example.org/assay/stats/evidence"
)

const maxMessageBytes = 1 << 20

const instructions = `Compares the prices seen at Korea's wholesale produce auctions, by settlement date. ` +
	`Give the user the headline as it is, with the warnings. A refusal means that the evidence is not enough: ` +
	`pass on its reason and remedy, and do not supply a price or a market from elsewhere.`

// Serve speaks the protocol on a pair of streams, until the client closes its
// side or ctx ends. Errors that clients are not told about go to report.
func Serve(ctx context.Context, a *agent.Advisor, in io.Reader, out io.Writer, version string, report func(error)) error {
	server := sdk.NewServer(&sdk.Implementation{Name: "advisor", Version: version}, &sdk.ServerOptions{Instructions: instructions})
	t := tools{a, report}
	sdk.AddTool(server, describe("ask", "Rank the markets for a grower's question in Korean or English, or refuse and say why."), t.ask)
	sdk.AddTool(server, describe(agent.CompareTool, "Rank the markets for one product on one day by median won/kg, or refuse and say why."), t.compare)
	sdk.AddTool(server, describe(agent.HoldingsTool, "List the days and products that can be answered. It gives no prices."), t.holdings)
	err := server.Run(ctx, &sdk.IOTransport{Reader: io.NopCloser(in), Writer: keptOpen{out}, MaxLineLength: maxMessageBytes})
	if ctx.Err() != nil || errors.Is(err, io.EOF) {
		return nil
	}
	return err
}

type keptOpen struct{ io.Writer }

func (keptOpen) Close() error { return nil }

func describe(name, description string) *sdk.Tool {
	return &sdk.Tool{
		Name: name, Description: description,
		Annotations: &sdk.ToolAnnotations{ReadOnlyHint: true, IdempotentHint: true, OpenWorldHint: new(false)},
	}
}

type tools struct {
	advisor *agent.Advisor
	report  func(error)
}

type askArguments struct {
	Question string `json:"question" jsonschema:"the user's own words, such as: 8월 14일 포도 어디에 낼까?"`
}

func (t tools) ask(ctx context.Context, _ *sdk.CallToolRequest, in askArguments) (*sdk.CallToolResult, any, error) {
	return t.reply(t.advisor.Ask(ctx, in.Question))
}

type compareArguments struct {
	Product  string   `json:"product" jsonschema:"one product, in Korean or English, such as 포도"`
	Date     string   `json:"date,omitempty" jsonschema:"the settlement date as YYYY-MM-DD; the latest usable day if left out"`
	Variety  string   `json:"variety,omitempty" jsonschema:"only this variety, such as 샤인마스캇"`
	PackKg   float64  `json:"pack_kg,omitempty" jsonschema:"only packages of this many kilograms"`
	Markets  []string `json:"markets,omitempty" jsonschema:"only these markets, such as 서울가락 and 대구북부"`
	Language string   `json:"language,omitempty" jsonschema:"ko (the default) or en"`
}

func (t tools) compare(ctx context.Context, _ *sdk.CallToolRequest, in compareArguments) (*sdk.CallToolResult, any, error) {
	return t.reply(t.advisor.Compare(ctx, question.Question{
		English: in.Language == string(evidence.English),
		Product: in.Product, Date: lots.Date(in.Date), Variety: in.Variety, PackKg: in.PackKg, Markets: in.Markets,
	}))
}

func (t tools) holdings(ctx context.Context, _ *sdk.CallToolRequest, _ struct{}) (*sdk.CallToolResult, any, error) {
	holdings, err := t.advisor.Holdings(ctx, evidence.English)
	if err != nil {
		t.report(err)
		return nil, nil, errors.New("the stored data could not be read, so what is held is not known")
	}
	return result(holdings)
}

func (t tools) reply(reply agent.Reply, failure error) (*sdk.CallToolResult, any, error) {
	if failure != nil {
		t.report(failure)
	}
	return result(reply)
}

// result gives a value as structured content, which the library repeats as text
// for older clients.
func result(v any) (*sdk.CallToolResult, any, error) {
	var data bytes.Buffer
	err := reports.WriteJSON(&data, v)
	return nil, jsontext.Value(data.Bytes()), err
}
