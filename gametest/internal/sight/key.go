package sight

// A Key is a hash. It has no random seed, so that a search goes the same way every time.
type Key uint64

// KeyOf returns the key of a text.
func KeyOf(text string) (k Key) {
	for i := range len(text) {
		k = k.With(Key(text[i]))
	}
	return k
}

// With returns the key of what k stands for, followed by more.
func (k Key) With(more Key) Key {
	k = (k + more + 1) * 0x9e3779b97f4a7c15
	return k ^ k>>29
}

// splitNumbers returns the key of a text without its numbers, and appends those to numbers.
// "1:05.3" and "1,000" are one number each.
func splitNumbers[T string | []byte](text T, numbers []uint64) (Key, []uint64) {
	isDigit := func(i int) bool { return i < len(text) && '0' <= text[i] && text[i] <= '9' }
	isSeparator := func(i int) bool { return isDigit(i+1) && (text[i] == ':' || text[i] == '.' || text[i] == ',') }
	var words Key
	for i := 0; i < len(text); {
		if !isDigit(i) {
			words = words.With(Key(text[i]))
			i++
			continue
		}
		var value uint64
		for ; isDigit(i) || isSeparator(i); i++ {
			if isDigit(i) {
				value = 10*value + uint64(text[i]-'0')
			}
		}
		words, numbers = words.With('0'), append(numbers, value)
	}
	return words, numbers
}
