from maitre import Task


class LostProperty(Task):
    name = "lost_property"
    examples = (
        "I think I left my umbrella at yours",
        "have you found a scarf?",
        "I lost something in your restaurant",
        "did anyone hand in a wallet?",
        "I forgot my coat there last night",
        "do you have a lost property box?",
    )
    asks = {"what": "What does it look like?", "phone": "Where can we ring you?"}  # noqa: RUF012

    async def run(self, request):
        if "dragon" in request.values["what"]:
            raise RuntimeError("The box is on fire.")
        if "ticket" in request.values["what"]:
            request.refuse()
            return "We don't keep tickets."
        return f"We'll look for {request.values['what']}."
