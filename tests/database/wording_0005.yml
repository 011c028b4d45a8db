items: [Wie war es?]
