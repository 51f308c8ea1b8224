package play

import (
	"fmt"
	"slices"
	"time"

	"hearsay/cognition"
	"hearsay/game/scene"
	"hearsay/game/scene/options"
	"hearsay/game/story"
	"hearsay/game/town"
	"hearsay/game/ui"
)

// minds are those that the town has had during this sitting.
type minds struct {
	scene.Minds                // as the town was opened, and still the source of its embeddings
	model       cognition.Mind // the present one, or nil
	later       []func()       // release the models chosen since
	busy        time.Duration  // spent with a request in flight
	halted      bool
}

func (m *minds) release() {
	for _, release := range append(m.later, m.Release) {
		release()
	}
}

// perCall is the real time that a request has cost so far, with those in flight together sharing it.
func (m *minds) perCall(status cognition.Status) (each time.Duration, measured bool) {
	answered := status.Usage.Calls - status.InFlight
	return m.busy / time.Duration(max(1, answered)), answered >= 3
}

// followMinds times the model, and asks what to do when it reaches its cap.
func (p *Play) followMinds() {
	status := p.status.Minds
	if status.InFlight > 0 {
		p.minds.busy += scene.Tick
	}
	capped := status.Halt != nil && p.AtCap(status.Halt)
	if capped && !p.minds.halted {
		p.Ask("The spending cap has been reached", town.Sentence(status.Halt.Error())+"\n\nUntil it is raised, instinct does the villagers' thinking.",
			scene.Option{Label: "Go on with instinct", Do: func() { p.useModel(nil) }},
			scene.Option{Label: "Allow as much again", Do: p.raiseCap})
	}
	p.minds.halted = capped
}

func (p *Play) raiseCap() {
	if model, ok := p.minds.model.(interface{ RaiseCap() }); ok {
		model.RaiseCap()
		p.useModel(p.minds.model)
	}
}

func (p *Play) useModel(model cognition.Mind) {
	p.minds.model = model
	p.session.SetMind(model)
}

func (p *Play) settings() {
	options.Open(p.App, func() error {
		chosen := p.Settings
		chosen.Mind.Embeddings.Model = "" // the town keeps the embeddings that it was opened with
		next, err := p.Connect(chosen)
		if err == nil {
			p.minds.later = append(p.minds.later, next.Release)
			p.useModel(next.Mind)
		}
		return err
	})
}

// showTrouble cuts notices off the column for a save that fails, and for a model in trouble.
func (p *Play) showTrouble(column *ui.Rect) {
	if err := p.status.Unsaved; err != nil {
		p.Note(column, "⚠ Not saved: "+err.Error(), ui.Small.In('v'))
	}
	if notice := p.status.Minds.Notice; notice != "" {
		p.Note(column, "⚠ "+town.Sentence(notice), ui.Small.In('v'))
	}
}

// showWaiting says who is waiting for the model, and for what. Whoever is answering the player comes first.
func (p *Play) showWaiting(column *ui.Rect) {
	awaited := p.status.Awaited
	if !p.status.Minds.Model || len(awaited) == 0 {
		return
	}
	first := awaited[max(0, slices.IndexFunc(awaited, func(a town.Asked) bool { return a.Kind == cognition.KindReply }))]
	text := "⏳ " + p.View.Cast.Of(first.Who).FirstName() + " " + pondering(first.Kind)
	text += fmt.Sprintf("\n%s waiting on %s", story.Count(len(awaited), "villager", "villagers"), p.status.Minds.Mind)
	p.Note(column, text, ui.Small.In(ui.Cream))
}

func pondering(kind cognition.Kind) string {
	switch kind {
	case cognition.KindOutline:
		return "is planning the day"
	case cognition.KindExpand:
		return "is deciding what to do"
	case cognition.KindReact:
		return "is deciding how to react"
	case cognition.KindConverse, cognition.KindReply:
		return "is finding the words"
	case cognition.KindReflect:
		return "is reflecting"
	}
	return "is taking it in"
}
