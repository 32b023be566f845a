package main

import "slices"

// A story is how far a player has come. It is all that is saved of a game.
type story struct {
	Deeds        []string // what the hero has done; most are named after a thing on a map, such as "key"
	Map, Arrival string   // the map, and the object on it, where the hero last came in or rested
	Seconds      float64  // played so far
}

func newStory() *story { return &story{Map: "village", Arrival: "start"} }

func (st *story) did(deed string) bool { return slices.Contains(st.Deeds, deed) }

// count returns how many of some deeds are done.
func (st *story) count(deeds ...string) (n int) {
	for _, deed := range deeds {
		if st.did(deed) {
			n++
		}
	}
	return n
}

func (st *story) hearts() int   { return 4 + st.count("heart1", "heart2") }
func (st *story) glowcaps() int { return st.count("glowcap1", "glowcap2", "glowcap3") }

// An errand is a deed that the story needs, and where to do it.
type errand struct{ deed, onMap, thing, text string }

var errands = [...]errand{
	{"promise", "village", "keeper", "Talk to Keeper Maren"},
	{"sword", "village", "smith", "Ask Brann for a sword"},
	{"recipe", "wood", "hermit", "Find Old Tilda in the wood"},
	{"glowcap3", "wood", "glowcap3", "Pick the glowcap by the stones"},
	{"glowcap2", "wood", "glowcap2", "Pick the glowcap by the pond"},
	{"glowcap1", "wood", "glowcap1", "Pick the glowcap in the shade"},
	{"lantern", "wood", "hermit", "Bring the glowcaps to Tilda"},
	{"key", "cave", "key", "Find the miners' key"},
	{"gate", "cave", "gate", "Unlock the iron gate"},
	{"gloom", "cave", "gloom", "Drive off the Gloom"},
	{"ember", "cave", "ember", "Take the ember"},
	{"lamp", "village", "keeper", "Bring the ember to Maren"},
}

// errand returns the index of the first errand that is not done, or of the last.
func (st *story) errand() int {
	for i, e := range errands {
		if !st.did(e.deed) {
			return i
		}
	}
	return len(errands) - 1
}

// rewards is what the game says when a deed is done.
var rewards = map[string]string{
	"sword":    "You got a sword!",
	"glowcap1": "You picked a glowcap!",
	"glowcap2": "You picked a glowcap!",
	"glowcap3": "You picked a glowcap!",
	"lantern":  "You got a lantern!",
	"heart1":   "You found another heart!",
	"heart2":   "You found another heart!",
	"key":      "You found the iron key!",
	"gloom":    "The Gloom is gone!",
	"ember":    "You have the ember!",
}

// barred returns why the hero will not go from one map to another yet, or "".
func (st *story) barred(from, to string) string {
	switch {
	case to == "wood" && !st.did("sword"):
		return "Something squelches under the trees. Better not go without a sword."
	case to == "cave" && !st.did("lantern"):
		return "It is black as a boot in there. You need a light."
	case from == "cave" && to == "village" && !st.did("ember"):
		return "Daylight, far above. But you did not come all this way to go home without the ember."
	}
	return ""
}

// A speech is something that is said.
type speech struct {
	who, text string   // who is a person's name on the map, or ""
	choices   []string // taking the first is agreeing
	deed      string   // is accomplished if the player hears the speech to its end, and agrees
}

// names has what the dialogue box calls each person of the maps.
var names = map[string]string{
	"keeper": "Keeper Maren", "smith": "Brann", "hermit": "Old Tilda", "child": "Pim", "fisher": "Osk", "cat": "Herring",
}

// speech returns what a person has to say now.
func (st *story) speech(who string) speech {
	says := func(text string) speech { return speech{who: who, text: text} }
	gives := func(deed, text string, choices ...string) speech { return speech{who, text, choices, deed} }
	switch {
	case who == "keeper" && st.did("ember"):
		return gives("lamp", "That warmth! I would know it anywhere.\n\nUp the stairs with you, quick. You carried it, so you shall light it.")
	case who == "keeper" && st.did("promise"):
		return says("The boats are due at dusk. I will keep the glass polished.")
	case who == "keeper":
		return gives("promise", "Ninety years this lamp has burned, and last night the Gloom crept up and stole its ember.\n\n"+
			"It has gone to ground in Hollow Deep, and the boats are still at sea.\n\nMy knees are too old for caves. Will you go?", "I will", "Not yet")

	case who == "smith" && st.did("sword"):
		return says("Hit, then step back. And if a thing turns red and trembles, step aside.")
	case who == "smith" && st.did("promise"):
		return gives("sword", "Hollow Deep? With bare hands?\n\nTake this. It was a boat hook yesterday, but it will cut.\n\n"+
			"You will want a light, too. Old Tilda has one, over the bridge in the wood.")
	case who == "smith":
		return says("No lamp last night, did you see? Maren is asking for you, up at the lighthouse.")

	case who == "hermit" && st.did("lantern"):
		return says("The cave is north of here. The miners locked the Gloom's hall, and hid the key as far off as they could.")
	case who == "hermit" && st.did("recipe") && st.glowcaps() == 3:
		return gives("lantern", "Three fat ones! A squeeze, a stir, and a word I will not teach you...\n\nThere. That will burn until you are home again.")
	case who == "hermit" && st.did("recipe"):
		return says("Three glowcaps, dear: by the stones, by the pond, and in the deep shade. Rest at my fire if the slimes nip.")
	case who == "hermit":
		return gives("recipe", "A lantern I have. Oil I have not.\n\nBring me three glowcaps. One grows by the old stones, one by the pond, and one in the deep shade.")

	case who == "child" && st.did("ember"):
		return says("You came out of the WELL! Can I have a go?")
	case who == "child":
		return says("I dropped a stone down the well, and something down there said ow.")
	case who == "fisher" && st.did("ember"):
		return says("Is that what I think it is? Run, then! I can see their sails.")
	case who == "fisher":
		return says("My brother is out past the rocks. With no lamp he will never find the gap.\n\nThey say there is a chest in the north of the wood, if you want a stouter heart.")
	}
	return says("Mrrp.")
}
