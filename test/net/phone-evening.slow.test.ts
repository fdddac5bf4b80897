/* The phone's page before, between and after matches. */
import { expect, test } from 'vitest';
import { Device, homeWithDeal, host, LINK, send } from '../support/host.js';
import { annOnAPhone, describeInBrowser, openPhone } from '../support/phone.js';
import { KEYS, newHome, openInPty } from '../support/program.js';

const DEAL = ['9H KD 9D', '3H 4C 5D'];
const ONE_CARD = ['--booms', '1', '--deal', '1', '--seed', '1'];

/** Only the full screen has a pause and a next match. */
async function hostOnScreen(args, home = newHome()) {
  const game = openInPty([...args, '--port', '0', '--speed', 'instant'], { home });
  return { game, link: LINK.exec(await game.waitFor(LINK))[0] };
}

const hostAgain = (args, { home, link }) => host([...args, '--port', new URL(link).port], { home });

describeInBrowser("an evening on the phone's page", () => {
  test('keeps its seat through a reload, lost Wi-Fi, a sleep and a kill, with no tap', async () => {
    const table = await annOnAPhone(DEAL);
    const { page, context, tap, button, shows, child } = table;
    await tap('Ann');
    await button('nine of hearts').waitFor();
    await page.reload();
    await tap('nine of hearts');
    await context.setOffline(true);
    await tap('Play');
    await shows('not answering');
    await context.setOffline(false);
    await page.getByText('not answering').waitFor({ state: 'hidden' });
    await Promise.all([
      page.waitForRequest(/events/),
      page.evaluate("document.dispatchEvent(new Event('visibilitychange'))"),
    ]);
    child.kill('SIGKILL');
    await shows(/The match is saved\. Waiting for it to come back/);

    const { link } = await hostAgain(['resume', '--host'], table);
    const bo = await Device.join(link, '<b>Bo</b>');
    await button('Play').waitFor();
    await tap('king of diamonds');
    await tap('Play');
    expect((await bo.until(({ request }) => request)).view.trick).toEqual([{ seat: 0, card: 'KD' }]);
  });

  test('waits through a quit, and offers one big button to an owner who has no seat at the next table', async () => {
    const table = await annOnAPhone(DEAL);
    const { page, tap, button, shows, child, done, expectAccessible } = table;
    await tap('Ann');
    await button('nine of hearts').waitFor();
    child.kill('SIGTERM');
    await shows(/The match is saved\. .*Waiting/);
    await expectAccessible();
    await done;
    await hostAgain(['host', 'Cy', 'Di'], table);
    await shows('Do you want to play?');
    expect(await page.getByRole('button').allInnerTexts()).toEqual(['Not you?', 'Ann']);
    await tap('Ann');
    await shows(/You are in!.*Still to join: Cy and Di\./s);
    await expectAccessible();
  });

  test('someone who comes late says who they are, and keeps that place through a reload', async () => {
    const { game, link } = await hostOnScreen(['host', 'Ann', 'Bo', ...ONE_CARD]);
    const players = [await Device.join(link, 'Ann'), await Device.join(link, 'Bo')];
    await game.waitFor(/Bo +✓ joined/);
    await game.confirm(KEYS.enter, 'Waiting for', 600);
    const { page, tap, shows } = await openPhone(link);
    await shows('Say who you are');
    await page.getByLabel('Your name').fill('Cy');
    await tap('Join');
    await shows('You join when this match ends.');
    await shows('Please wait, Cy. The others are still playing.');
    await game.waitFor('Cy waits to play next');
    await page.reload();
    await shows('You join when this match ends.');
    await Promise.any(players.map((player) => player.answer()));
    await shows(/Cy, you are in the next match!.*Waiting for Ann and Bo\./s);
  });

  test('a page that was closed at the start gets its hand back, once the host who has seen it says so', async () => {
    const table = await annOnAPhone(DEAL);
    const { page, url, tap, button, shows } = table;
    await tap('Ann');
    await button('nine of hearts').waitFor();
    await page.goto('about:blank');
    table.child.kill('SIGKILL');
    await table.done;
    const { link, say } = await hostAgain(['resume', '--host'], table);
    const bo = await Device.join(link, '<b>Bo</b>');
    say('start');
    await bo.until(({ view }) => view);
    await page.goto(url);
    await shows("Asking the host for Ann's cards");
    say('send');
    await button('nine of hearts').waitFor();
  });

  test('a pause covers a hand that was up on a shared phone', async () => {
    const { game, link } = await hostOnScreen(
      ['resume', '--host'],
      homeWithDeal(['Ann', 'Bo'], DEAL, '', {}),
    );
    const { tap, button, shows, hand } = await openPhone(link);
    for (const name of ['Ann', 'Add a hand', 'Bo']) await tap(name);
    await game.waitFor(/Bo +✓ joined/);
    await game.confirm(KEYS.enter, 'Waiting for', 600);
    await tap('Show my hand');
    await button('nine of hearts').waitFor();
    await game.press(KEYS.escape, 'Paused');
    await shows(/^(?!.*Waiting for).*paused the game/s);
    game.send('r');
    await button('Show my hand').waitFor();
    expect(await hand()).toEqual([]);
  });

  test("when one of a shared phone's hands goes to the keyboard, the other stays covered", async () => {
    const { link, say } = await host(['resume', '--host'], { home: homeWithDeal(['Ann', 'Bo'], DEAL) });
    const { tap, button, shows, hand } = await openPhone(link);
    for (const name of ['Ann', 'Add a hand', 'Bo', 'Show my hand']) await tap(name);
    await button('nine of hearts').waitFor();
    for (const line of ['invite', 'free Ann', 'start']) say(line);
    await shows(/^Go Boom: Bo\n.*Waiting for Ann/s);
    expect(await hand()).toEqual([]);
  });

  test('offers the second of its owners a seat, when only the first has one', async () => {
    const table = await host(['host', 'Ann', 'Bo', 'Cy']);
    const { tap, button, shows } = await openPhone(table.link);
    for (const name of ['Ann', 'Add a hand', 'Bo']) await tap(name);
    await button('Not Bo?').waitFor();
    table.child.kill('SIGKILL');
    await table.done;
    await hostAgain(['host', 'Ann', 'Cy'], table);
    await shows('Still to join: Cy.');
    await tap('Bo');
    await button('Not Bo?').waitFor();
  });

  test('names keep their places as others join, and "Not you?" gives a seat back', async () => {
    const { link } = await host(['host', 'Dad', 'Leo', 'Mia']);
    const { tap, button, shows } = await openPhone(link);
    const places = () => Promise.all(['Dad', 'Leo', 'Mia'].map((name) => button(name).boundingBox()));
    const before = await places();
    await Device.join(link, 'Dad');
    await expect.poll(() => button('Dad').isDisabled()).toBe(true);
    expect(await places()).toEqual(before);
    await tap('Mia');
    await tap('Not you?');
    await tap('Yes, I am not Mia');
    await shows('Who are you?');
    expect((await send(`${link}/seats`)).body.free.map(({ name }) => name)).toEqual(['Leo', 'Mia']);
  });

  test('a wrong name, a freed seat, a full table and a match under way each get a sentence that stays', async () => {
    const { link, say } = await host(['host']);
    await Device.join(link, 'Ann');
    const { page, tap, shows, expectAccessible } = await openPhone(link);
    for (const [name, answer] of [
      ['ann', 'Ann is already playing'],
      ['bot', 'That will not do as a name'],
      ['x'.repeat(200), 'That name is too long'],
      ['Bo', 'You are in'],
    ]) {
      await page.getByLabel('Your name').fill(name);
      await tap('Join');
      await shows(answer);
    }
    say('free Bo');
    await shows(/Who are you\?.*The host has freed your seat/s);
    await expectAccessible();
    for (const name of ['Cy', 'Di', 'Ed', 'Flo', 'Gus', 'Hal']) await Device.join(link, name);
    await shows(/The table is full\..*The host has freed your seat/s);
    say('start');
    await shows('A match is under way');
  });

  test('a wrong link gets a page that can be read at 320 px', async () => {
    const { link } = await host(['host']);
    const { page, shows, expectAccessible } = await openPhone(`${link}X`, {
      viewport: { width: 320, height: 568 },
      isMobile: true,
    });
    await shows(/There is no table at this link/);
    expect(await page.evaluate('[innerWidth, document.body.scrollWidth <= 320]')).toEqual([320, true]);
    await expectAccessible();
  });

  test('a lost reply to Join does not lock anyone out of their own name', async () => {
    const { link } = await host(['host', 'Ann', 'Bo']);
    const { page, tap, shows } = await openPhone(link);
    const loseReply = async (route) => {
      await send(`${link}/join`, route.request().postDataJSON());
      await route.abort();
    };
    await page.route('**/join', loseReply, { times: 1 });
    await tap('Ann');
    await shows('You are in!');
  });

  test('any number of tabs settle down, and each can still be played in', async () => {
    const { context, url, tap, button, shows, others } = await annOnAPhone(DEAL);
    await tap('Ann');
    await button('Play').waitFor();
    for (let tab = 0; tab < 7; tab++) {
      const another = await context.newPage();
      await another.goto(tab % 2 === 0 ? url : url.toLowerCase());
      await another.getByRole('button', { name: 'nine of hearts' }).waitFor();
    }
    await shows('open in another tab');
    for (const name of ['Play here', 'nine of hearts', 'Play']) await tap(name);
    await others[0].until(({ view }) => view.trick.length === 1);
  });

  test('a reload on the scores is not Ready', async () => {
    const { page, tap, button, others } = await annOnAPhone(['9H', '3S'], { rules: { rounds: 2 } });
    await tap('Ann');
    await tap('BOOM!');
    await button('Ready').waitFor();
    await others[0].answer();
    await page.reload();
    await button('Ready').waitFor();
    expect(others[0].latest).toMatchObject({ stage: 'scores', waitingFor: [0] });
  });

  test('takes a seat from the keyboard only after a second tap that was meant', async () => {
    const { link, say, waitFor } = await host(['resume', '--host'], {
      home: homeWithDeal(['Dad', 'Leo'], DEAL),
    });
    await Device.join(link, 'Leo');
    say('start');
    await waitFor('stdout', 'Dad, lead');
    say('invite');
    const { tap, button, shows, expectAccessible } = await openPhone(link);
    await tap('Dad');
    await button('Yes, I am Dad').tap();
    await expectAccessible();
    for (const name of ['No, go back', 'Dad', 'Yes, I am Dad']) await tap(name);
    await shows("Asking the host for Dad's cards");
    await waitFor('stdout', 'To keep it here, type: free Dad');
  });

  test("hears of the host's pause, of the last round and of an invitation in mid-match", async () => {
    const { game, link } = await hostOnScreen(['resume', '--host'], homeWithDeal(['Ann', 'bot'], DEAL));
    const { tap, button, shows } = await openPhone(link);
    await tap('Ann');
    await game.waitFor('✓ joined');
    await game.confirm(KEYS.enter, 'Waiting for Ann');
    await game.press(KEYS.escape, 'Paused');
    await shows('The host has paused the game.');
    expect(await button('Play').count()).toBe(0);
    await game.press('o', 'Join at');
    await shows('The host is seating people.');
    await game.confirm(KEYS.enter, 'Waiting for Ann');
    await game.press(KEYS.escape, 'Paused');
    game.send('f');
    await shows('The last round');
  });

  test('a latecomer is told to wait, joins at the result, and Play again deals the next match', async () => {
    const { game, link } = await hostOnScreen(['host', 'Ann', 'Bo', ...ONE_CARD]);
    const [ann, bo] = [await openPhone(link), await Device.join(link, 'Bo')];
    await ann.tap('Ann');
    await game.waitFor(/Ann +✓ joined/);
    await game.confirm(KEYS.enter, 'Waiting for Ann');
    const cy = await openPhone(link);
    await cy.shows('you can join when it ends');
    await ann.tap('BOOM!');
    await ann.shows(/Ann wins!\s+A first Boom and a first win/);
    await ann.expectAccessible();

    await cy.page.getByLabel('Your name').fill('Cy');
    await cy.tap('Join');
    await ann.shows(/Cy\s+Plays next/);
    await ann.tap('Play again');
    await ann.shows('Waiting for Bo.');
    await ann.page.getByRole('img', { name: 'Ann is ready' }).waitFor();
    await send(`${link}/again`, { token: bo.token });
    await expect.poll(async () => (await cy.hand()).length).toBe(1);
    await cy.page.getByRole('listitem', { name: 'Ann' }).locator('.icon-crown').waitFor();
  });

  test('leaving asks first, deals for those who were waiting, and is remembered by the phone', async () => {
    const { game, link } = await hostOnScreen(['host', 'Ann', 'Bo', 'bot', ...ONE_CARD]);
    const [ann, bo] = [await openPhone(link), await openPhone(link)];
    await ann.tap('Ann');
    await bo.tap('Bo');
    await game.waitFor(/Ann +✓ joined[\s\S]*Bo +✓ joined/);
    await game.confirm(KEYS.enter, 'Waiting for Ann');
    await ann.tap('BOOM!');
    await ann.tap('Play again');
    await ann.shows('Waiting for Bo.');
    for (const name of ['Leave', 'No, go back', 'Leave', 'Yes, leave']) await bo.tap(name);
    await bo.shows('You have left the table.');
    await ann
      .button('BOOM!')
      .or(ann.page.getByRole('listitem', { name: 'Fuse' }))
      .first()
      .waitFor();
    expect((await send(`${link}/seats`)).body.room.seats.map(({ name }) => name)).toEqual(['Ann', 'Fuse']);
    await bo.page.reload();
    await bo.button('Not you?').waitFor();
    await bo.tap('Bo');
    await bo.shows(/Bo.*next match|Please wait, Bo/);
  });

  test('a half-typed name outlasts a lost request, and the Leave question does not outlast the link', async () => {
    const { game, link } = await hostOnScreen(['host']);
    const { page, tap, shows, button } = await openPhone(link);
    await page.getByLabel('Your name').fill('Gra');
    await page.route('**/seats', (route) => route.abort(), { times: 1 });
    await page.waitForEvent('requestfailed');
    await page.waitForResponse('**/seats');
    await page.keyboard.type('n');
    for (const name of ['Join', 'Leave']) await tap(name);
    await shows('The others play on without Gran.');
    await game.press('n', 'Make a new link?');
    await game.press('y');
    await button('Yes, leave').waitFor({ state: 'detached' });
  });

  test("on the smallest phone Play again is in sight under seven names, and a bot's win for someone has no crown", async () => {
    const { game, link } = await hostOnScreen(['host', 'Ann', 'Bo', ...Array(5).fill('bot'), ...ONE_CARD]);
    const { page, tap, button, shows } = await openPhone(link, { viewport: { width: 320, height: 568 } });
    const ann = await Device.join(link, 'Ann');
    await tap('Bo');
    await game.waitFor(/Ann +✓ joined[\s\S]*Bo +✓ joined/);
    await game.confirm(KEYS.enter, 'Waiting for Ann', 600);
    await send(`${link}/leave`, { token: ann.token, isGoing: true });
    await shows(/Ann wins!\s+A bot played/);
    const { y, height } = await button('Play again').boundingBox();
    expect([y + height <= 568, await page.locator('.winners .icon-crown').count()]).toEqual([true, 0]);
  });

  test('a stranger at a table whose last seat is kept is told why they cannot join', async () => {
    const { link } = await host(['host', 'Ann', ...Array(6).fill('bot')]);
    const { page, tap, shows } = await openPhone(link);
    await shows('There is a seat only for Ann.');
    await page.getByLabel('Your name').fill('Zed');
    await tap('Join');
    await shows('The table is full.');
  });
});
