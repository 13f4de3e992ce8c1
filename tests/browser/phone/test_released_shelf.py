STORE = """record => new Promise(resolve => {
    const opening = indexedDB.open("wordhub.table", 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore("shelf").put(record, "shelf");
    opening.onsuccess = () => resolve(opening.result.close());
})"""


def test_a_shelf_of_an_earlier_release_opens_and_takes_a_difference(new_page, hub):
    api = hub.api(hub.moderator_token)
    body = {"title": "Kitchen", "language": "en", "visibility": "unlisted", "words": ["spoon", "fork"]}
    code = api.post("/api/v1/lists/", json=body).json()["code"]
    feed = api.get("/api/v1/sync/", params={"lists": code, "include": "words"}).json()
    api.patch(f"/api/v1/lists/{code}/", json={"words": ["spoon", "fork", "kettle"]}).raise_for_status()

    page = new_page(service_workers="block")
    page.goto("/play/rules/")
    page.evaluate(STORE, {"lists": {code: feed["changed"][0]}, "cursors": {"added": feed["cursor"]}})
    with page.expect_response(lambda response: "/sync/" in response.url and code in response.url) as reply:
        page.goto(f"/play/?lists={code}")
    assert reply.value.json()["changed"][0]["difference"][0] == [0, 2]
    page.get_by_text("3 new words").first.wait_for()
