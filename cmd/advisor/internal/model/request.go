package model

import "github.com/openai/openai-go/v3"

// A Request is a whole conversation.
type Request struct {
	Instructions string
	Question     string
	Tools        []Tool
	// Made, if set, is a call that the model is told it made, and Result is
	// what the tool returned.
	Made   Call
	Result string
	Stream bool // ask for the reply in pieces
}

// A Tool is a function that the model may call.
type Tool struct {
	Name, Description string
	Parameters        []Parameter
}

// A Parameter is an argument of a tool. All are strings.
type Parameter struct {
	Name, Description string
	Required          bool
}

// A Call is a model's call of a tool. Both fields are the model's own text.
type Call struct {
	Tool      string
	Arguments string // JSON, if the model wrote it well
}

func (r Request) params(model string) openai.ChatCompletionNewParams {
	p := openai.ChatCompletionNewParams{
		Model:               model,
		MaxCompletionTokens: openai.Int(maxTokens),
		Messages:            []openai.ChatCompletionMessageParamUnion{openai.SystemMessage(r.Instructions), openai.UserMessage(r.Question)},
	}
	for _, tool := range r.Tools {
		p.Tools = append(p.Tools, tool.param())
	}
	if r.Made != (Call{}) {
		const id = "call00001" // some chat templates insist on nine characters
		call := openai.ChatCompletionMessageFunctionToolCallParam{
			ID: id, Function: openai.ChatCompletionMessageFunctionToolCallFunctionParam{Name: r.Made.Tool, Arguments: r.Made.Arguments},
		}
		made := openai.ChatCompletionAssistantMessageParam{ToolCalls: []openai.ChatCompletionMessageToolCallUnionParam{{OfFunction: &call}}}
		p.Messages = append(p.Messages, openai.ChatCompletionMessageParamUnion{OfAssistant: &made}, openai.ToolMessage(r.Result, id))
	}
	return p
}

func (t Tool) param() openai.ChatCompletionToolUnionParam {
	type property struct {
		Type        string `json:"type"`
		Description string `json:"description"`
	}
	properties, required := map[string]property{}, []string{}
	for _, p := range t.Parameters {
		properties[p.Name] = property{"string", p.Description}
		if p.Required {
			required = append(required, p.Name)
		}
	}
	return openai.ChatCompletionFunctionTool(openai.FunctionDefinitionParam{
		Name:        t.Name,
		Description: openai.String(t.Description),
		Parameters:  openai.FunctionParameters{"type": "object", "properties": properties, "required": required},
	})
}
