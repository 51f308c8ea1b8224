package options

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strconv"
	"strings"

	"hearsay/game/scene"
	"hearsay/game/settings"
	"hearsay/game/town"
	"hearsay/game/ui"
)

const aboutInstinct = "Instinct is the game's own set of rules. It needs no set-up, costs nothing and contacts nobody, but its villagers speak from a stock of phrases. With a language model they make their own plans and find their own words."

// mindPage is the form that chooses a model. Nothing in it takes effect, and no server is contacted, until a
// button is pressed.
type mindPage struct {
	*scene.App
	changed func() error
	names   []string // of the kinds of mind: instinct, then each preset
	kind    int

	address, key, model              ui.Field
	talk, embeddings, language, cap  ui.Field
	embeddingsAddress, embeddingsKey ui.Field

	listing scene.Task[[]string]
	testing scene.Task[string]
	report  string
	failed  bool
}

func newMindPage(app *scene.App, changed func() error) *mindPage {
	m, mind := &mindPage{App: app, changed: changed, names: []string{"Instinct (built in)"}}, app.Settings.Mind
	for i, preset := range settings.Presets() {
		m.names = append(m.names, preset.Name)
		if app.Settings.UsesModel() && preset.Name == mind.Chat.Kind().Name {
			m.kind = i + 1
		}
	}
	m.key.Secret, m.embeddingsKey.Secret, m.key.Limit, m.embeddingsKey.Limit = true, true, 2000, 2000
	m.talk.Hint, m.embeddings.Hint = "a better model for talk with you (optional)", "a model that helps recall (optional)"
	m.embeddingsAddress.Hint, m.language.Hint = "the same server", "English"
	m.cap.Hint = "tokens in one sitting; hosted servers have a default"
	m.language.Set(mind.Language)
	if mind.Cap != 0 {
		m.cap.Set(strconv.Itoa(mind.Cap))
	}
	m.fill()
	return m
}

// fill gives the fields the stored choices for this kind of server, or else its usual ones.
func (m *mindPage) fill() {
	m.stop()
	m.report = ""
	if m.kind == 0 {
		return
	}
	preset, mind := settings.Presets()[m.kind-1], m.Settings.Mind
	if !mind.Chosen() || mind.Chat.Kind().Name != preset.Name {
		mind = settings.Settings{}.Mind
		mind.Chat.URL, mind.Chat.Model = preset.URL, preset.Model
	}
	m.address.Set(mind.Chat.Address())
	m.model.Set(mind.Chat.Model)
	m.talk.Set(mind.Talk.Model)
	m.embeddings.Set(mind.Embeddings.Model)
	m.embeddingsAddress.Set(mind.Embeddings.URL)
	m.key.Set("")
	m.embeddingsKey.Set("")
}

func (m *mindPage) stop() {
	m.listing.Stop()
	m.testing.Stop()
}

// write puts the form into some settings.
func (m *mindPage) write(s *settings.Settings) {
	if s.Instinct = m.kind == 0; s.Instinct {
		return
	}
	mind := &s.Mind
	if mind.Chat.Address() != m.address.Text() {
		blank := settings.Settings{}.Mind
		mind.Chat, mind.Talk = blank.Chat, blank.Talk // a price or a number of slots belongs to its server
	}
	mind.Chat.Preset, mind.Chat.URL, mind.Chat.Model = m.names[m.kind], m.address.Text(), m.model.Text()
	mind.Talk.Model, mind.Language = m.talk.Text(), m.language.Text()
	mind.Embeddings.Model, mind.Embeddings.URL = m.embeddings.Text(), m.embeddingsAddress.Text()
	mind.Cap, _ = m.tokens()
	if key := m.key.Text(); key != "" {
		s.SetKey(mind.Chat.Address(), key)
	}
	if key := m.embeddingsKey.Text(); key != "" && mind.Embeddings.URL != "" {
		s.SetKey(mind.Embeddings.URL, key)
	}
}

func (m *mindPage) tokens() (int, error) {
	n, err := strconv.Atoi(cmp.Or(strings.NewReplacer(",", "", " ", "").Replace(m.cap.Text()), "0"))
	if err != nil {
		return 0, fmt.Errorf("the cap %q is not a number of tokens: write it in digits, or -1 for no limit", m.cap.Text())
	}
	return n, nil
}

func (m *mindPage) draft() settings.Settings {
	s := m.Settings
	m.write(&s)
	return s
}

func (m *mindPage) tell(report string, err error) {
	if m.report, m.failed = report, err != nil; m.failed {
		m.report = town.Sentence(err.Error())
	}
}

func (m *mindPage) show(page *ui.Rect) {
	page.CutTop(2)
	row := func(label string) ui.Rect { return m.Labelled(page, label, labelWidth) }
	if m.Choice(row("Mind"), &m.kind, m.names) {
		m.fill()
	}
	if m.kind == 0 {
		m.Paragraph(page, aboutInstinct, ui.Body)
		return
	}
	preset := settings.Presets()[m.kind-1]
	if preset.URL == "" {
		preset.Start = "any server that speaks OpenAI's API; its address usually ends in /v1"
	}
	if start := preset.Start; start != "" {
		hint := *page
		hint.Lead(labelWidth)
		m.Paragraph(&hint, town.Sentence(start), ui.Small)
		page.Row(hint.Y - page.Y)
	}
	m.Field(row("Address"), &m.address)
	m.showKey(row("Key"), &m.key, m.address.Text())
	model := row("Model")
	list := model.Trail(110)
	m.Field(model, &m.model)
	if m.Press(list, ui.Button{Label: "List models", Disabled: m.listing.Running()}) {
		draft, models := m.draft(), m.Models
		m.listing.Start(func(ctx context.Context) ([]string, error) { return models(ctx, draft) })
	}
	m.Toggle(row(""), &m.Settings.WaitForModel, "Always wait for the model, however slow the town gets")
	m.Field(row("Spending cap"), &m.cap)
	m.Field(row("Language"), &m.language)
	m.Field(row("Talk model"), &m.talk)
	if m.Field(row("Embeddings"), &m.embeddings); m.embeddings.Text() != "" {
		m.Field(row("   their address"), &m.embeddingsAddress)
	}
	if m.embeddings.Text() != "" && m.embeddingsAddress.Text() != "" {
		m.showKey(row("   their key"), &m.embeddingsKey, m.embeddingsAddress.Text())
	}
}

// showKey never shows a stored key, nor how long it is.
func (m *mindPage) showKey(row ui.Rect, field *ui.Field, address string) {
	field.Hint = "only if the server needs one"
	var forget ui.Rect
	if m.Settings.HasKey(address) {
		field.Hint, forget = "a key is stored for this server", row.Trail(110)
	}
	m.Field(row, field)
	if !forget.Empty() && m.Button(forget, "Forget it") {
		m.Remember(func(s *settings.Settings) { s.SetKey(address, "") })
	}
}

// showActions cuts the buttons, and what came of them, off the bottom of r.
func (m *mindPage) showActions(r *ui.Rect) {
	m.testing.Collect(m.tell)
	m.listing.Collect(m.chooseModel)
	row := r.Footer(ui.Control + 4)
	if m.Primary(row.Trail(140), "Use this mind") {
		m.tell("Saved. The villagers will think with "+m.chosen()+".", m.apply())
	}
	if m.kind > 0 && m.Press(row.Trail(90), ui.Button{Label: "Test", Disabled: m.testing.Running()}) {
		m.test()
	}
	inUse := "instinct"
	if m.Settings.UsesModel() {
		inUse = m.Settings.Mind.Chat.Model
	}
	m.Label(row, "In use: "+inUse, ui.Small)
	report, style := m.report, ui.Body.Sized(14).In(ui.Good)
	switch {
	case m.testing.Running():
		report = "Timing seven short requests, which takes a slow server a minute or two" + m.Dots()
	case m.listing.Running():
		report = "Asking the server" + m.Dots()
	case m.failed:
		style = style.In(ui.Bad)
	}
	if report != "" {
		card := r.Footer(min(r.H/2, m.Height(report, style, r.W-20)+14))
		m.Frame(card, ui.Card)
		card = card.Inset(10, 7)
		m.Clip(card, func() { m.Paragraph(&card, report, style) })
	}
}

func (m *mindPage) chosen() string {
	if m.kind == 0 {
		return "instinct"
	}
	return m.model.Text()
}

// check says what the form lacks.
func (m *mindPage) check() error {
	if m.kind == 0 {
		return nil
	}
	if m.address.Text() == "" || m.model.Text() == "" {
		return errors.New("give the server's address and a model: List models shows what it offers")
	}
	_, err := m.tokens()
	return err
}

// test sends a few short requests, and times them.
func (m *mindPage) test() {
	if m.tell("", m.check()); !m.failed {
		draft, test := m.draft(), m.Test
		m.testing.Start(func(ctx context.Context) (string, error) { return test(ctx, draft) })
	}
}

// apply checks the form, stores it, and hands it to the running game if there is one.
func (m *mindPage) apply() error {
	if err := m.check(); err != nil {
		return err
	}
	trial := m.draft()
	trial.Mind.Embeddings.Model = ""
	minds, err := m.Connect(trial)
	if err != nil {
		return err
	}
	minds.Release()
	m.Remember(m.write)
	m.key.Set("")
	m.embeddingsKey.Set("")
	if m.changed != nil {
		return m.changed()
	}
	return nil
}

// chooseModel opens a searchable list of the server's models.
func (m *mindPage) chooseModel(models []string, err error) {
	if m.tell("", err); err != nil {
		return
	}
	search, list := &ui.Field{Hint: "Search"}, &ui.List{}
	m.Open(func() (done bool) {
		return m.Modal(fmt.Sprintf("Models on this server: %d", len(models)), 520, 440, func(r ui.Rect) {
			var found []string
			for _, name := range models {
				if strings.Contains(strings.ToLower(name), strings.ToLower(search.Text())) {
					found = append(found, name)
				}
			}
			m.Autofocus()
			entered := m.Field(r.Row(ui.Control), search)
			i := m.List(list, r, len(found), 28, func(i int, row ui.Rect) { m.Label(row, found[i], ui.Body) })
			if done = i >= 0 || entered && len(found) > 0; done {
				m.model.Set(found[max(i, 0)])
			}
		}) || done
	})
}
