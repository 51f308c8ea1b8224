package llm

import (
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"reflect"
	"slices"
	"strings"
	"sync"
	"text/template"
	"text/template/parse"

	"hearsay/cognition"
	"hearsay/cognition/llm/server"
	"hearsay/tilemaps"
)

//go:embed prompts/*.tmpl
var builtIn embed.FS

const (
	// mostPrompt bounds a template and what it writes, in bytes.
	mostPrompt = 64 << 10
	// divider is the line between the messages of a template.
	divider = "\n---\n"
	// tick is written on every pass through a loop or a template, so that the bound on a prompt's size also
	// bounds the time that a town's template can take.
	tick = "\x00"
)

// Prompts are the built-in templates, which a town's own replace by name.
func Prompts() tilemaps.Files {
	var files tilemaps.Files
	names, _ := fs.Glob(builtIn, "prompts/*.tmpl") // the pattern is good, and embedded files can be read
	for _, name := range names {
		data, _ := builtIn.ReadFile(name)
		files = append(files, tilemaps.File{Name: path.Base(name), Data: data})
	}
	return files
}

// CheckPrompts reports the first mistake in a town's templates.
func CheckPrompts(files tilemaps.Files) error {
	var cache promptCache
	for _, f := range Prompts() {
		if kind := strings.TrimSuffix(f.Name, ".tmpl"); kind != "common" {
			if _, err := cache.fill(files, cognition.Kind(kind), &page{People: []*person{{}}, Beats: []beat{{}}, Themes: []theme{{}}}); err != nil {
				return err
			}
		}
	}
	return nil
}

// promptCache holds the templates of the town that was last asked about.
type promptCache struct {
	mu    sync.Mutex
	files tilemaps.Files
	set   *template.Template
}

func (c *promptCache) templates(files tilemaps.Files) (*template.Template, error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.set == nil || !reflect.DeepEqual(c.files, files) {
		set, err := parsePrompts(files)
		if err != nil {
			return nil, err
		}
		c.files, c.set = files, set
	}
	return c.set, nil
}

// fill writes a prompt: the fixed text and examples, which servers cache, any earlier turns of a
// conversation, and the question.
func (c *promptCache) fill(files tilemaps.Files, kind cognition.Kind, p *page) ([]server.Message, error) {
	set, err := c.templates(files)
	var out boundedText
	if err == nil {
		err = set.ExecuteTemplate(&out, string(kind)+".tmpl", p)
	}
	if err != nil {
		return nil, fmt.Errorf("the town's prompts have a mistake (%w): correct or delete that file", err)
	}
	var messages []server.Message
	for i, part := range strings.Split(strings.ReplaceAll(out.String(), tick, ""), divider) {
		messages = append(messages, server.Message{Role: []string{server.Assistant, server.User}[i%2], Text: strings.TrimSpace(part)})
	}
	if len(messages)%2 == 1 || slices.ContainsFunc(messages, func(m server.Message) bool { return m.Text == "" }) {
		return nil, fmt.Errorf("the town's %s.tmpl needs instructions, any pairs of example and answer, and a question, with a line of --- between each", kind)
	}
	messages[0].Role = server.System
	return slices.Insert(messages, len(messages)-1, p.turns...), nil
}

func parsePrompts(town tilemaps.Files) (*template.Template, error) {
	funcs := template.FuncMap{"join": func(items []string) string { return strings.Join(items, "; ") }}
	// These could double a string on every pass of a loop without writing it.
	for _, name := range []string{"print", "printf", "println", "html", "js", "urlquery"} {
		funcs[name] = func(...any) (string, error) { return "", errors.New("a prompt cannot use it") }
	}
	set := template.New("").Funcs(funcs)
	ours := Prompts()
	for i, f := range append(ours, town...) {
		name := strings.ToLower(path.Base(f.Name))
		switch own := i >= len(ours); {
		case own && set.Lookup(name) == nil:
			return nil, fmt.Errorf("%s is not the name of a prompt, such as reply.tmpl", name)
		case len(f.Data) > mostPrompt:
			return nil, fmt.Errorf("%s is over %d KB", name, mostPrompt>>10)
		}
		text := strings.NewReplacer("\r\n", "\n", "\uFEFF", "").Replace(string(f.Data))
		if _, err := set.New(name).Parse(text); err != nil {
			return nil, err
		}
	}
	for _, t := range set.Templates() {
		if t.Tree != nil {
			addTicks(t.Root)
		}
	}
	return set, nil
}

func addTicks(list *parse.ListNode) {
	if list == nil {
		return
	}
	for _, node := range list.Nodes {
		var branch parse.BranchNode
		switch n := node.(type) {
		case *parse.IfNode:
			branch = n.BranchNode
		case *parse.RangeNode:
			branch = n.BranchNode
		case *parse.WithNode:
			branch = n.BranchNode
		}
		addTicks(branch.List)
		addTicks(branch.ElseList)
	}
	list.Nodes = append([]parse.Node{&parse.TextNode{NodeType: parse.NodeText, Text: []byte(tick)}}, list.Nodes...)
}

type boundedText struct{ text []byte }

func (b *boundedText) Write(p []byte) (int, error) {
	if len(b.text)+len(p) > mostPrompt {
		return 0, fmt.Errorf("a prompt runs to over %d KB", mostPrompt>>10)
	}
	b.text = append(b.text, p...)
	return len(p), nil
}

func (b *boundedText) String() string { return string(b.text) }
